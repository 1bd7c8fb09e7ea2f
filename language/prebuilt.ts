// The build parses and checks the pack's files, and keeps the result so that no command need do it again. A file is
// looked up by its content, so one that has been edited since is simply not found.

import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DocumentKind } from '../schema/document-schemas.js';
import { packDirectory } from './locate.js';
import type { Position } from './yaml/positions.js';

export interface Prebuilt {
  readonly value: unknown;
  readonly position: Position;
}

export type PrebuiltFiles = Readonly<Record<string, Prebuilt>>;

export function prebuiltPath(): string {
  return join(packDirectory(), 'dist', 'pack.json');
}

export function prebuiltKey(kind: DocumentKind, source: string): string {
  return `${kind} ${hash('sha256', source, 'base64')}`;
}

/** Read anew for each rule set, so that no two share their documents. */
export function readPrebuilt(): PrebuiltFiles {
  const path = prebuiltPath();
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as PrebuiltFiles) : {};
}
