// The jobs that talk to a SIEM. Each loads when it is first called, as their clients take long to import.

import type * as ClusterRows from './cluster-rows.js';
import type * as ClusterScan from './cluster-scan.js';
import type * as Deploy from './deploy.js';
import type * as Estimate from './ship/estimate.js';
import type * as Ship from './ship/ship.js';
import type * as Verify from './verify.js';

export const ship: typeof Ship.ship = async (...args) => (await import('./ship/ship.js')).ship(...args);

export const estimateShipping: typeof Estimate.estimateShipping = async (...args) =>
  (await import('./ship/estimate.js')).estimateShipping(...args);

export const deploy: typeof Deploy.deploy = async (...args) => (await import('./deploy.js')).deploy(...args);

export const verify: typeof Verify.verify = async (...args) => (await import('./verify.js')).verify(...args);

export const scanCluster: typeof ClusterScan.scanCluster = async (...args) =>
  (await import('./cluster-scan.js')).scanCluster(...args);

export const conversationRows: typeof ClusterRows.conversationRows = async function* (...args) {
  yield* (await import('./cluster-rows.js')).conversationRows(...args);
};
