// What is being set up, kept so that a reload brings it back.
import * as v from 'valibot';
import { seatSchema } from '$lib/core/schema';
import { seatsAgain } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { LineUp, LineUpRules } from './line-up-rules';

const keyOf = ({ id }: LineUpRules): string => `line-up:${id}`;

/** Without a line-up, it drops the draft. */
export function keepDraft(services: Services, rules: LineUpRules, lineUp?: LineUp): void {
  services.keepDraft(keyOf(rules), lineUp);
}

export function draftOf(services: Services, rules: LineUpRules): LineUp | undefined {
  const schema = v.object({
    options: v.record(v.string(), v.union([v.string(), v.number()])),
    seats: v.array(seatSchema(rules.levels)),
  });
  const draft = v.safeParse(schema, services.draft(keyOf(rules)));
  if (!draft.success) return undefined;
  return { ...draft.output, seats: seatsAgain(draft.output.seats, services.profiles()) };
}
