import { membersOf, type Group } from '$lib/core/group';
import type { Profile } from '$lib/core/profile';
import type { Seat } from '$lib/core/seat';
import { nameProblemText } from '../../sign-in/screens/scolding-words';
import type { GroupsContext } from '../groups-machine';

export interface GroupsView {
  readonly seats: readonly Seat[];
  readonly groups: readonly { readonly group: Group; readonly members: readonly Profile[] }[];
  /** Without a seat, it is about the group's name. */
  readonly problem?: { readonly seat?: number; readonly text: string };
}

export function groupsView({ services, seats, problem }: GroupsContext): GroupsView {
  return {
    seats,
    groups: services
      .groups()
      .map((group) => ({ group, members: membersOf(group, services.profiles()) })),
    problem: problem && { seat: problem.seat, text: nameProblemText(problem.reason) },
  };
}
