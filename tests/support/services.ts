import { createActor, SimulatedClock } from 'xstate';
import { parsePreferences } from '$lib/core/preferences';
import { seededRandom } from '$lib/core/random';

export const FULL = Boolean(process.env.FULL);

/** Settings for a property test: seeded, and longer in the full run. */
export const runs = (quick) => ({ seed: 2026, numRuns: FULL ? quick * 10 : quick });

/** An outside world in memory. `rigged` is used up before the seeded source. */
export function fakeServices({
  seed = 1,
  rigged = [],
  profiles = [],
  bouts = [],
  clock = new SimulatedClock(),
} = {}) {
  const random = seededRandom(seed);
  let [ids, preferences] = [0, parsePreferences({})];
  const discarded = [];
  return {
    clock,
    discarded,
    rigged,
    random: () => rigged.shift() ?? random(),
    makeId: () => `made-${++ids}`,
    now: () => 1_790_000_000_000,
    stopwatch: () => clock.now(),
    reducesMotion: () => false,
    preferences: () => preferences,
    prefer: (change) => (preferences = { ...preferences, ...change }),
    profiles: () => profiles,
    keepProfile: (profile) =>
      (profiles = [...profiles.filter(({ id }) => id !== profile.id), profile]),
    discardMatch: (id) => discarded.push(id),
    boutsAgainstComputer: async () => bouts,
  };
}

const leafOf = (value) => (typeof value === 'string' ? value : leafOf(Object.values(value)[0]));

/** Runs a statechart, and talks to whichever of the charts that it invokes is innermost. */
export function start(machine, input = {}, services = fakeServices()) {
  const root = createActor(machine, {
    input: { services, ...input },
    clock: services.clock,
  }).start();
  const innermost = (actor = root) => {
    const child = Object.values(actor.getSnapshot().children).find(
      (ref) => ref?.getSnapshot().value,
    );
    return child ? innermost(child) : actor;
  };
  return {
    root,
    services,
    get step() {
      return leafOf(innermost().getSnapshot().value);
    },
    get context() {
      return innermost().getSnapshot().context;
    },
    get match() {
      return root.getSnapshot().context.match;
    },
    send(type, payload = {}) {
      innermost().send({ type, ...payload });
      return this.step;
    },
  };
}
