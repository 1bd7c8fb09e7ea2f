/** Each value once, in the order of first appearance, and without `undefined`. */
export function distinct<Value>(values: readonly (Value | undefined)[]): Value[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}
