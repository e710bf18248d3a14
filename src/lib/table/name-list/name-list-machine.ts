import { assign, setup } from 'xstate';
import { accept, problemOf, refuse, unwrap, type Result } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { Tag } from '$lib/runtime/contract';
import { listedSeats } from './listed-seats';
import { readList } from './read-list';
import type { Reading } from './reading';

export interface NameListInput {
  readonly services: Services;
  /** Those who keep their seats when the list is added to the table. */
  readonly seated: readonly Seat[];
  /** How many the table can seat. */
  readonly most: number;
  /** What the box held when it was last left. */
  readonly text: string;
}

type Use = 'replace' | 'add';

export interface NameListOutput {
  readonly choice: 'back' | Use;
  /** The people on the list. With `add`, only those who are not seated yet. */
  readonly seats: readonly Seat[];
  readonly text: string;
}

export type ListProblem =
  | { readonly code: 'empty' | 'nobody' | 'allSeated' }
  | { readonly code: 'longName'; readonly name: string }
  | { readonly code: 'noRoom'; readonly count: number; readonly room: number };

export interface NameListContext extends NameListInput, NameListOutput {
  /** The reading that the player asked for, if any. */
  readonly reading?: Reading;
  readonly problem?: ListProblem;
}

export type NameListEvent =
  | { type: 'TYPE_LIST'; text: string }
  | { type: 'READ_AS'; reading: Reading }
  | { type: 'USE_LIST' }
  | { type: 'ADD_LIST' }
  | { type: 'BACK' };

function seatsFor(
  { text, reading, services, seated, most }: NameListContext,
  use: Use,
): Result<readonly Seat[], ListProblem> {
  if (text.trim() === '') return refuse({ code: 'empty' });
  const profiles = services.profiles();
  const { seats, leftOut } = listedSeats(readList(text, profiles, reading), profiles);
  const long = leftOut.find(({ reason }) => reason === 'tooLong');
  if (long) return refuse({ code: 'longName', name: long.text });
  if (seats.length === 0) return refuse({ code: 'nobody' });

  const staying = use === 'add' ? seated : [];
  const joining = seats.filter(({ name }) => !staying.some((seat) => seat.name === name));
  const room = Math.max(0, most - staying.length);
  if (joining.length === 0) return refuse({ code: 'allSeated' });
  return joining.length > room
    ? refuse({ code: 'noRoom', count: joining.length, room })
    : accept(joining);
}

/** Asks for a pasted list of names. It brings the parser with it, so invoke it through `lateActor`. */
export const nameListMachine = setup({
  types: {
    context: {} as NameListContext,
    events: {} as NameListEvent,
    input: {} as NameListInput,
    output: {} as NameListOutput,
    tags: {} as Tag,
  },
  guards: { canSeat: ({ context }, use: Use) => seatsFor(context, use).ok },
  actions: {
    seat: assign(({ context }, use: Use) => ({
      choice: use,
      seats: unwrap(seatsFor(context, use)),
    })),
    scold: assign(({ context }, use: Use) => ({ problem: problemOf(seatsFor(context, use)) })),
    clearProblem: assign({ problem: undefined }),
  },
}).createMachine({
  id: 'nameList',
  context: ({ input }) => ({ ...input, choice: 'back', seats: [] }),
  output: ({ context: { choice, seats, text } }) => ({ choice, seats, text }),
  initial: 'list',
  states: {
    list: {
      tags: 'hasBack',
      initial: 'askList',
      states: { askList: { entry: 'clearProblem' }, scoldList: {} },
      on: {
        TYPE_LIST: {
          target: '.askList',
          actions: assign(({ context, event: { text } }) => ({
            text,
            reading: text.trim() === '' ? undefined : context.reading,
          })),
        },
        READ_AS: { target: '.askList', actions: assign({ reading: ({ event }) => event.reading }) },
        USE_LIST: [
          {
            guard: { type: 'canSeat', params: 'replace' },
            target: 'answered',
            actions: { type: 'seat', params: 'replace' },
          },
          { target: '.scoldList', actions: { type: 'scold', params: 'replace' } },
        ],
        ADD_LIST: [
          {
            guard: { type: 'canSeat', params: 'add' },
            target: 'answered',
            actions: { type: 'seat', params: 'add' },
          },
          { target: '.scoldList', actions: { type: 'scold', params: 'add' } },
        ],
        BACK: 'answered',
      },
    },
    answered: { type: 'final' },
  },
});
