/** Bad input is a value to show, not an exception. */
export type Result<T, Problem> = { ok: true; value: T } | { ok: false; problem: Problem };

export function accept<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function refuse<Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}

/** For a result that an earlier check has vouched for, where a problem is a bug. */
export function unwrap<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}

/** For a value that the rules guarantee, where its absence is a bug. */
export function sure<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A value that the rules guarantee is missing.');
  return value;
}

export function problemOf<Problem>(result: Result<unknown, Problem>): Problem | undefined {
  return result.ok ? undefined : result.problem;
}

/** The values of those that were accepted. */
export function acceptedOf<T>(results: readonly Result<T, unknown>[]): T[] {
  return results.flatMap((result) => (result.ok ? [result.value] : []));
}
