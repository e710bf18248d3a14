import { sure } from '$lib/core/result';
import { t } from '$lib/language';
import type { Night, Teams } from '../rules/night';
import type { TeamRow } from '../rules/table';
import { namingOf, typedNamesOf } from '../rules/team-names';

/** The teams' names, with the usual ones in the reader's language. */
export function shownTeamNames(teams: Teams): Teams['names'] {
  return namingOf(typedNamesOf(teams), [t('night.firstTeamName'), t('night.secondTeamName')]).names;
}

export function withShownNames(
  { settings }: Night,
  rows?: readonly TeamRow[],
): TeamRow[] | undefined {
  return rows?.map((row) => ({ ...row, name: shownTeamNames(sure(settings.teams))[row.team] }));
}
