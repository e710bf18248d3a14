/** Milliseconds that are left free before each job. */
const GAP = 60;

let line = Promise.resolve();

/** Runs jobs one at a time, so that a tap never waits behind more than one. */
export function paintInTurn(job: () => void): void {
  line = line.then(() => new Promise((resolve) => setTimeout(resolve, GAP))).then(job);
}
