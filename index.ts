export { compile, type Compilation } from './jobs/compile.js';
export { diffRules, type DiffOptions } from './jobs/diff/diff.js';
export { recordFixture, type Fixture, type RecordOptions } from './jobs/record/record.js';
export { coverage } from './jobs/coverage/coverage.js';
export { convert, type ConvertOptions, type ConvertResult } from './jobs/convert.js';
export { explain, type ExplainInput } from './jobs/explain.js';
export { findUntestedConditions } from './jobs/mutate.js';
export {
  createNormalizer,
  readInput,
  readRows,
  type CommitRange,
  type Input,
  type NormalizeOptions,
  type Normalizer,
} from './jobs/normalize.js';
export { scan, scanRows, type ScanOptions } from './jobs/scan.js';
export { conversationRows, deploy, estimateShipping, scanCluster, ship, verify } from './jobs/siem.js';
export { testRules, type TestOptions } from './jobs/test.js';
export { clusterTimeline, timeline, type TimelineOptions } from './jobs/timeline/timeline.js';
export { loadRules, type LoadOptions, type RuleSet } from './jobs/validate.js';
export type { TargetName } from './compilers/targets.js';
export type { RemoteOptions } from './deploy/connection.js';
export type { ClusterScanOptions } from './jobs/cluster-scan.js';
export type { Change, DeployOptions } from './jobs/deploy.js';
export type { ShipFrom, ShipOptions } from './jobs/ship/options.js';
export type { ShipResult } from './jobs/ship/ship.js';
export type { VerifyOptions, VerifyResult } from './jobs/verify.js';
export type { Rule } from './language/rule.js';
export type { Alert, Severity, Suppression } from './schema/alert.js';
export { JobError, type Diagnostic } from './schema/diagnostic.js';
export type { Explanation, ScanResult, TestResult } from './schema/results.js';
export type { Row } from './schema/row.js';
export type { Timeline } from './schema/timeline.js';
