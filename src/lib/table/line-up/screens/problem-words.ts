import { COMPUTER } from '$lib/core/seat';
import { t } from '$lib/language';
import { nameProblemText } from '../../sign-in/screens/scolding-words';
import type { LineUpContext } from '../line-up-machine';
import type { LineUpWords } from '../line-up-rules';

/** The scolding for a line-up's problem, if it has one. */
export function problemText(
  { problem, options }: LineUpContext,
  words: LineUpWords,
): string | undefined {
  if (!problem) return undefined;
  switch (problem.code) {
    case 'notCount':
    case 'belowLimit':
    case 'aboveLimit':
      return t(`table.problem.${problem.code}`, problem);
    case 'tooFewForOptions':
      return words.tooFew?.(options) ?? t('table.problem.tooFewForOptions');
    case 'noFreeSeat':
    case 'emptyList':
      return t(`table.problem.${problem.code}`);
    case 'computersNameTaken':
      return t('table.problem.computersNameTaken', { computer: COMPUTER, seat: problem.seat + 1 });
    case 'longList':
      return t('table.problem.longList', problem);
    case 'badName':
      return t('table.problem.badName', {
        position: problem.index + 1,
        start: problem.start,
        reason: nameProblemText(problem.reason),
      });
    case 'repeatedName':
      return t('table.problem.repeatedName', problem);
  }
}
