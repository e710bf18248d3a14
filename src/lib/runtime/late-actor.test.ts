import { expect, it } from 'vitest';
import { createActor, createMachine, toPromise, waitFor } from 'xstate';
import { chainOf } from './chain';
import { lateActor } from './late-actor';

const doubler = createMachine({
  context: ({ input }) => input,
  output: ({ context }) => context.number * 2,
  initial: 'asking',
  states: { asking: { on: { GO: 'done' } }, done: { type: 'final' } },
});

const run = ({ logic }) => createActor(logic, { input: { number: 21 } });

it('fetches a statechart, gives it the input and ends with its output', async () => {
  const actor = run(lateActor(async () => doubler)).start();
  await waitFor(actor, (snapshot) => snapshot.matches('running'));
  chainOf(actor)[0].send({ type: 'GO' });
  expect(await toPromise(actor)).toBe(42);
});

it('starts at once after a preload', async () => {
  const late = lateActor(async () => doubler);
  await late.preload();
  expect(chainOf(run(late).start())[0].getSnapshot().value).toBe('asking');
});

it('fails when the fetch does', async () => {
  const actor = run(lateActor(() => Promise.reject(new Error('offline'))));
  const ending = toPromise(actor);
  actor.start();
  await expect(ending).rejects.toThrow('offline');
});
