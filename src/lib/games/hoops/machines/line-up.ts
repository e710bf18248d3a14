import { counted } from '$lib/language/format';
import type { LineUpRules, Choice } from '$lib/table/line-up/line-up-rules';
import { finalistsAmong } from '../rules/rounds';
import { FEWEST_IN_CONTEST, MOST_SHOOTERS } from '../rules/replay';

const STYLE: Choice = {
  option: 'style',
  legend: 'Style',
  answers: [
    { value: 'classic', label: 'Classic', hint: 'pure luck' },
    { value: 'skill', label: 'Skill', hint: 'your aim' },
  ],
};

const FORMAT: Choice = {
  option: 'format',
  legend: 'Format',
  answers: [
    { value: 'single', label: 'One round', hint: 'top score wins' },
    { value: 'contest', label: 'Contest', hint: 'with a final' },
  ],
};

const CLOCK: Choice = {
  option: 'clock',
  legend: 'Clock',
  answers: [
    { value: 'standard', label: '70 seconds' },
    { value: 'double', label: 'Double time' },
    { value: 'off', label: 'No clock' },
  ],
};

export const hoopsLineUp: LineUpRules = {
  title: 'Go Hooping',
  practice: 'Practice',
  computers: [
    { level: 'rookie', label: 'Rookie' },
    { level: 'pro', label: 'Pro' },
    { level: 'legend', label: 'Legend' },
  ],
  computersNote: 'A computer’s level counts only in Skill.',
  limits: () => ({ fewest: 1, most: MOST_SHOOTERS }),
  choices: ({ style, format }) =>
    style === 'skill' && format === 'contest' ? [STYLE, FORMAT, CLOCK] : [STYLE, FORMAT],
  discipline: ({ style }) => String(style),

  forecast({ format }, count) {
    if (format !== 'contest') return `${counted(count, 'shooter')}, 27 balls each.`;
    return count < FEWEST_IN_CONTEST
      ? 'Three or more shooters, please.'
      : `${count} shoot, and the best ${finalistsAmong(count)} meet again.`;
  },

  objection: ({ format }, count) =>
    format === 'contest' && count < FEWEST_IN_CONTEST
      ? `A contest needs three or more shooters. Add a friend or a computer, or play one round.`
      : undefined,
};
