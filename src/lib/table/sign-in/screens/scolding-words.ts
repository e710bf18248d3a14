import { LONGEST_NAME, LONGEST_STATEMENT, type TextProblem } from '$lib/core/names';
import type { NameClash } from '$lib/core/profile';
import { t } from '$lib/language';

export function nameProblemText(problem: TextProblem | NameClash): string {
  const longest = LONGEST_NAME;
  switch (problem.code) {
    case 'tooLong':
      return t('table.nameProblem.tooLong', { length: problem.length, longest });
    case 'farTooLong':
      return t('table.nameProblem.farTooLong', { longest });
    case 'seatedName':
      return t('table.nameProblem.seatedName', { seat: problem.seat + 1 });
    default:
      return t(`table.nameProblem.${problem.code}`);
  }
}

export function statementProblemText(problem: TextProblem): string {
  const longest = LONGEST_STATEMENT;
  switch (problem.code) {
    case 'tooLong':
      return t('table.statementProblem.tooLong', { length: problem.length, longest });
    case 'farTooLong':
      return t('table.statementProblem.farTooLong', { longest });
    case 'noLetter':
      return t('table.statementProblem.noLetter');
  }
}
