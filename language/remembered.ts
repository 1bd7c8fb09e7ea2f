/** A pure function of one part of the tree that works each part out once. Rules share the tests of named conditions. */
export function remembered<Part extends object, Answer>(compute: (part: Part) => Answer): (part: Part) => Answer {
  const answers = new WeakMap<Part, Answer>();
  return (part) => answers.getOrInsertComputed(part, compute);
}
