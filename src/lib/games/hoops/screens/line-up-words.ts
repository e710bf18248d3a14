import { t } from '$lib/language';
import type { Choice, LineUpWords } from '$lib/table/line-up/line-up-rules';
import { fullCourse } from '../rules/course';
import { FEWEST_IN_CONTEST } from '../rules/replay';
import { finalistsAmong } from '../rules/rounds';

const styleChoice = (): Choice => ({
  option: 'style',
  legend: t('hoops.lineUpStyle'),
  answers: [
    { value: 'classic', label: t('hoops.lineUpClassic'), hint: t('hoops.lineUpClassicHint') },
    { value: 'skill', label: t('hoops.lineUpSkill'), hint: t('hoops.lineUpSkillHint') },
  ],
});

const formatChoice = (): Choice => ({
  option: 'format',
  legend: t('hoops.lineUpFormat'),
  answers: [
    { value: 'single', label: t('hoops.lineUpSingle'), hint: t('hoops.lineUpSingleHint') },
    { value: 'contest', label: t('hoops.lineUpContest'), hint: t('hoops.lineUpContestHint') },
  ],
});

const clockChoice = (): Choice => ({
  option: 'clock',
  legend: t('hoops.lineUpClock'),
  answers: [
    { value: 'standard', label: t('hoops.lineUpStandardClock') },
    { value: 'double', label: t('hoops.lineUpDoubleClock') },
    { value: 'off', label: t('hoops.lineUpNoClock') },
  ],
});

export const lineUpWords: LineUpWords = {
  title: () => t('hoops.title'),
  levelName: (level) => t('hoops.lineUpLevel', { level }),
  computersNote: () => t('hoops.lineUpComputers'),
  tooFew: () => t('hoops.lineUpTooFew'),

  choices: ({ style, format }) =>
    style === 'skill' && format === 'contest'
      ? [styleChoice(), formatChoice(), clockChoice()]
      : [styleChoice(), formatChoice()],

  forecast({ format }, count) {
    if (format !== 'contest')
      return t('hoops.forecastSingle', { count, balls: fullCourse(1).balls.length });
    return count < FEWEST_IN_CONTEST
      ? t('hoops.forecastTooFew')
      : t('hoops.forecastContest', { count, finalists: finalistsAmong(count) });
  },
};
