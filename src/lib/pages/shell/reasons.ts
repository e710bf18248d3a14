import { t } from '$lib/language';
import type { LoadProblem } from '$lib/storage/matches';

/** Why something cannot be read, opened or saved, as a clause that can follow "because". */
export function reasonOf(problem: LoadProblem): string {
  switch (problem.code) {
    case 'badField':
      return t('reason.badField', { path: problem.path });
    case 'playerCount': {
      const { fewest, most } = problem;
      return fewest === most
        ? t('reason.exactPlayerCount', { count: most })
        : t('reason.playerCount', { fewest, most });
    }
    default:
      return t(`reason.${problem.code}`);
  }
}
