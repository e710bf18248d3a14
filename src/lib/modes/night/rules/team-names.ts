import { graphemesOf, LONGEST_NAME, parseName, tidied } from '$lib/core/names';
import { sure } from '$lib/core/result';
import { TEAMS, type Team, type Teams } from './night';

type Naming = Pick<Teams, 'names' | 'unnamed'>;

function nameIn(typed: string | number = ''): string | undefined {
  const name = parseName(
    graphemesOf(tidied(String(typed)))
      .slice(0, LONGEST_NAME)
      .join(''),
  );
  return name.ok ? name.value : undefined;
}

/** The typed names. One that is blank, or the same as the other, gives way to a usual name. */
export function namingOf(
  typed: readonly (string | number | undefined)[],
  usual = ['Comets', 'Rockets'],
): Naming {
  const own = typed.map((text) => nameIn(text));
  const first = own[0] ?? sure(usual.find((name) => name !== own[1]));
  const second = sure([own[1], ...usual.toReversed()].find((name) => name && name !== first));
  const names = [first, second] as const;
  const unnamed = TEAMS.filter((team) => names[team] !== own[team]);
  return unnamed.length > 0 ? { names, unnamed } : { names };
}

/** What was typed for each team, which is nothing for an unnamed one. */
export function typedNamesOf({ names, unnamed }: Naming): Teams['names'] {
  const typedFor = (team: Team): string => (unnamed?.includes(team) ? '' : names[team]);
  return [typedFor(0), typedFor(1)];
}
