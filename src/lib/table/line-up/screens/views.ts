import type { Persona, Profile, Scolding } from '$lib/core/profile';
import type { Seat } from '$lib/core/seat';
import type { LineUpRules, Options } from '../line-up-rules';
import type { LineUpContext } from '../line-up-machine';
import { seatNamed, seatsFrom } from '../seating';

export interface TableView {
  readonly rules: LineUpRules;
  readonly options: Options;
  readonly typedCount: string;
  readonly seats: readonly Seat[];
  readonly profiles: readonly Profile[];
  readonly problem?: string;
}

export function tableView({
  rules,
  options,
  typedCount,
  bench,
  count,
  services,
  problem,
}: LineUpContext): TableView {
  return {
    rules,
    options,
    typedCount,
    seats: seatsFrom(bench, count),
    profiles: services.profiles(),
    problem,
  };
}

export interface SeatView {
  readonly number: number;
  readonly isTaken: boolean;
  readonly person?: Persona;
  readonly computers: LineUpRules['computers'];
  readonly computersNote?: string;
  readonly profiles: readonly Profile[];
  /** The saved players who hold no other seat. */
  readonly offered: readonly Profile[];
  readonly scolding?: Scolding;
}

export function seatView({
  editing,
  bench,
  count,
  rules,
  services,
  scolding,
}: LineUpContext): SeatView {
  const occupant = bench[editing];
  return {
    number: editing + 1,
    isTaken: occupant !== undefined,
    person: occupant?.kind === 'computer' ? undefined : occupant,
    computers: rules.computers,
    computersNote: rules.computersNote,
    profiles: services.profiles(),
    offered: services
      .profiles()
      .filter(({ name }) => [-1, editing].includes(seatNamed(bench, count, name))),
    scolding,
  };
}

export interface ListView {
  readonly problem?: string;
}

export function listView({ problem }: LineUpContext): ListView {
  return { problem };
}
