import type { Profile } from '$lib/core/profile';
import type { Seat } from '$lib/core/seat';
import { t } from '$lib/language';
import { rivalryBetween, type Rivalry } from '$lib/records/rivalry';
import type { LineUpContext } from '../line-up-machine';
import type { Choice, LineUpWords, Options } from '../line-up-rules';
import { seatsFrom } from '../seating';
import { problemText } from './problem-words';

export interface TableView {
  readonly title: string;
  readonly forecast: string;
  readonly hasPractice: boolean;
  readonly showsAssist: boolean;
  readonly choices: readonly Choice[];
  readonly options: Options;
  readonly limits: { readonly fewest: number; readonly most: number };
  readonly typedCount: string;
  readonly seats: readonly (Seat & { readonly role: string })[];
  readonly profiles: readonly Profile[];
  readonly rivalry?: Rivalry;
  readonly problem?: string;
}

function roleOf(seat: Seat, words: LineUpWords): string {
  if (seat.kind === 'computer') return words.levelName(seat.level);
  return t(seat.kind === 'guest' ? 'table.guest' : 'table.saved');
}

export function tableView(context: LineUpContext, words: LineUpWords): TableView {
  const { rules, options, typedCount, bench, count, services } = context;
  const seats = seatsFrom(bench, count);
  return {
    title: words.title(),
    forecast: words.forecast(options, count),
    hasPractice: rules.hasPractice ?? false,
    showsAssist: rules.countsAssist?.(options) ?? false,
    choices: words.choices(options),
    options,
    limits: rules.limits(options),
    typedCount,
    seats: seats.map((seat) => ({ ...seat, role: roleOf(seat, words) })),
    profiles: services.profiles(),
    rivalry: rivalryBetween(seats, rules.discipline(options), services),
    problem: problemText(context, words),
  };
}

export interface ListView {
  readonly problem?: string;
}

export function listView(context: LineUpContext, words: LineUpWords): ListView {
  return { problem: problemText(context, words) };
}
