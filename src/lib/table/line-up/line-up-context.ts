// What a line-up holds, and the questions that its statechart asks of it.
import type { Result } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import type { SeatMove, SignInInput, SignInOutput } from '../sign-in/sign-in-machine';
import { draftOf } from './draft';
import type { LineUpProblem } from './line-up-problem';
import type { LineUp, LineUpRules, Options } from './line-up-rules';
import { clashWithComputer, parseCount, seatNamed } from './seating';
import { filled, moved, tableOf, withoutSeat, type Table } from './table';

export interface LineUpInput extends LineUp {
  readonly services: Services;
  readonly rules: LineUpRules;
}

export type Exit = 'start' | 'practice' | 'back';

export interface LineUpContext {
  readonly services: Services;
  readonly rules: LineUpRules;
  readonly options: Options;
  readonly table: Table;
  readonly isDefault?: boolean;
  /** Named guests who were unseated. They stay in the grid, so that a tap brings them back. */
  readonly standing: readonly Seat[];
  /** The seat being filled. */
  readonly editing: number;
  /** What was typed in the list of names, and not yet seated. */
  readonly listText: string;
  readonly problem?: LineUpProblem;
  readonly exit: Exit;
}

export function contextFrom({ services, rules, ...given }: LineUpInput): LineUpContext {
  const { options, seats, isDefault } = (given.isDefault && draftOf(services, rules)) || given;
  return {
    services,
    rules,
    options: { ...given.options, ...options },
    table: tableOf(seats),
    isDefault,
    standing: [],
    editing: 0,
    listText: '',
    exit: 'back',
  };
}

export function limitsOf({ rules, options }: LineUpContext): ReturnType<LineUpRules['limits']> {
  return rules.limits(options);
}

export function countOf(context: LineUpContext, typed: string): Result<number, LineUpProblem> {
  const { fewest, most } = limitsOf(context);
  return parseCount(typed, fewest, most);
}

export function obstacleToStart(context: LineUpContext): LineUpProblem | undefined {
  const count = countOf(context, context.table.typedCount);
  if (!count.ok) return count.problem;
  if (context.rules.isTooFew?.(context.options, count.value)) return { code: 'tooFewForOptions' };
  const hasComputer = context.table.bench
    .slice(0, count.value)
    .some((seat) => seat?.kind === 'computer');
  if (hasComputer && context.rules.barsComputers?.(context.options))
    return { code: 'computerBarred' };
  return clashWithComputer(context.table.bench, count.value, context.services.shownName);
}

function movesOf(context: LineUpContext): SeatMove[] {
  const { editing, table } = context;
  if (editing >= table.count) return [];
  const moves: SeatMove[] = [];
  if (editing > 0) moves.push('moveUp');
  if (editing < table.count - 1) moves.push('moveDown');
  if (table.count > limitsOf(context).fewest) moves.push('remove');
  return moves;
}

export function signInFor(context: LineUpContext): SignInInput {
  const { services, rules, table, editing } = context;
  return {
    services,
    place: { kind: 'seat', index: editing },
    occupant: table.bench[editing],
    levels: rules.levels,
    moves: movesOf(context),
    offersAssist: rules.countsAssist !== undefined,
    clashOf(name) {
      const seat = seatNamed(table.bench, table.count, name);
      return seat === -1 || seat === editing ? undefined : { code: 'seatedName', seat };
    },
  };
}

/** The table once a seat's form has been answered. */
export function tableAfter(context: LineUpContext, answer: SignInOutput): Table {
  const { table, editing } = context;
  switch (answer.choice) {
    case 'back':
      return table;
    case 'guest':
      return filled(table, editing);
    case 'seat':
      return filled(table, editing, answer.seat);
    case 'remove':
      return withoutSeat(table, editing, limitsOf(context).fewest);
    case 'moveUp':
      return moved(table, editing, editing - 1);
    case 'moveDown':
      return moved(table, editing, editing + 1);
  }
}
