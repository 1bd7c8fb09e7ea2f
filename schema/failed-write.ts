/** Node's error for a write, as to a full disk, does not say where it went. This adds the place, and keeps the code. */
export function writingTo<Result>(place: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw withPlace(error, place);
  }
}

export function withPlace(error: unknown, place: string): unknown {
  const failure = error as NodeJS.ErrnoException;
  if (failure.syscall !== undefined && failure.path === undefined) failure.message += ` to ${place}`;
  return error;
}
