import type { Diagnostic } from '../../schema/diagnostic.js';

/** Collects diagnostics. A shared list is lowered for each rule that uses it, but its fault is reported once. */
export class Problems {
  private readonly found = new Map<string, Diagnostic>();

  add(diagnostic: Diagnostic): void {
    this.found.set(JSON.stringify(diagnostic), diagnostic);
  }

  get all(): Diagnostic[] {
    return [...this.found.values()].sort(
      (a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
    );
  }
}
