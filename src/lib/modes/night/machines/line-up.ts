import { graphemesOf, LONGEST_NAME, parseName, tidied } from '$lib/core/names';
import { sure } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import { LEVELS } from '$lib/games/hoops/rules/levels';

import type { LineUp, LineUpRules, Options } from '$lib/table/line-up/line-up-rules';
import { FEWEST, MOST, type Night, type Settings, type Teams } from '../rules/night';
import { dealText, teamsOf } from './deal';

export const USUAL_OPTIONS: Options = { style: 'skill', events: 3, sides: 'solo' };

export const lineUpRules: LineUpRules = {
  id: 'night',
  levels: LEVELS,
  countsAssist: ({ style }) => style === 'skill',
  limits: () => ({ fewest: FEWEST, most: MOST }),
  discipline: () => 'night',
};

function nameIn(typed: string | number = ''): string | undefined {
  const name = parseName(
    graphemesOf(tidied(String(typed)))
      .slice(0, LONGEST_NAME)
      .join(''),
  );
  return name.ok ? name.value : undefined;
}

/** The typed names. One that is blank, or the same as the other, gives way to a usual name. */
export function teamNamesOf({ name0, name1 }: Options, usual = ['A', 'B']): Teams['names'] {
  const [one, other] = [nameIn(name0), nameIn(name1)];
  const first = one ?? sure(usual.find((name) => name !== other));
  return [first, sure([other, ...usual.toReversed()].find((name) => name && name !== first))];
}

export function teamsIn({ options, seats }: LineUp): Teams {
  return { names: teamNamesOf(options), ofSeat: teamsOf(seats, String(options.deal ?? '')) };
}

export function settingsOf(lineUp: LineUp): Settings {
  const { style, events, sides } = lineUp.options;
  return {
    style: style === 'classic' ? 'classic' : 'skill',
    events: events === 5 ? 5 : 3,
    ...(sides === 'teams' && { teams: teamsIn(lineUp) }),
  };
}

/** The options that set up this night again. `seats` are its players as they are today. */
export function optionsOf({ settings, facts }: Night, seats: readonly Seat[]): Options {
  const { style, events, teams } = settings;
  if (!teams) return { style, events, sides: 'solo' };
  const newcomers = facts.flatMap((fact) => (fact.type === 'join' ? sure(fact.team) : []));
  const deal = dealText(seats, [...teams.ofSeat, ...newcomers]);
  return { style, events, sides: 'teams', name0: teams.names[0], name1: teams.names[1], deal };
}
