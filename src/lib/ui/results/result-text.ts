import { t } from '$lib/language';
import { directed, isolated } from '$lib/language/direction';
import { latestBadges } from './badge';
import type { Report } from './report';

function lineOf({ badges, player, score, tag, remark }: Report['rows'][number]): string {
  const grid = latestBadges(badges)
    .map((group) => group.map(({ emoji }) => emoji).join(''))
    .join(' ');
  const aside = tag && remark ? t('ui.tagAndRemark', { tag, remark }) : (tag ?? remark);
  const line = aside
    ? t('ui.resultLineWithRemark', { grid, player, score, remark: aside })
    : t('ui.resultLine', { grid, player, score });
  return line.trim();
}

/** A result to copy: a plain sentence, then an emoji grid with a line for each player. */
export function resultText({ title, headline, note, statement, rows }: Report): string {
  const sentence = statement
    ? t('ui.resultSentenceWithStatement', { title, headline, note, statement: isolated(statement) })
    : t('ui.resultSentence', { title, headline, note });
  return [sentence, ...rows.map(lineOf)].map(directed).join('\n');
}
