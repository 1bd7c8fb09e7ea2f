import type { Rule } from '../language/rule.js';
import type { SiemSettings } from '../schema/site.js';

export interface CompileOptions {
  readonly siem: SiemSettings;
  /** The clock, for a target that cannot read it when the query runs. */
  readonly now: number;
}

export interface CompiledRule {
  readonly text: string;
  /** How the output's meaning differs from the rule's. Empty where it is exact. */
  readonly differences: readonly string[];
}

export interface OutputFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** A query language. Its functions are pure: the same rules give the same bytes. */
export interface Target {
  /** Of each rule's file, `<id>.<extension>`. */
  readonly extension: string;
  compileRule(rule: Rule, options: CompileOptions): CompiledRule;
  /** What a SIEM team deploys, written under `bundle/` beside the queries. */
  bundle(rules: readonly Rule[], options: CompileOptions): readonly OutputFile[];
}

export function jsonFile(path: string, value: object): OutputFile {
  return { path, content: `${JSON.stringify(value, undefined, 2)}\n` };
}
