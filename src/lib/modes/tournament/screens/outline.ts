import { sure } from '$lib/core/result';
import { t } from '$lib/language';
import type { Outline } from '$lib/ui/results/report';
import { matchFor, scheduleOf, type Schedule, type Tournament } from '../rules/replay';
import { stageOf } from '../rules/stage';
import { championOf } from '../rules/table';

export function stageName(schedule: Schedule, round: number): string {
  const stage = stageOf(schedule, round);
  return 'number' in stage
    ? t(`tournament.stage.${stage.code}`, { number: stage.number })
    : t(`tournament.stage.${stage.code}`);
}

export function outlineOf(tournament: Tournament): Outline {
  const schedule = scheduleOf(tournament);
  const format = t(`tournament.kind.${schedule.format}`);
  const fixture = schedule.fixtures[schedule.current ?? -1];
  if (!fixture) {
    const player = sure(tournament.players[sure(championOf(schedule))]);
    const count = tournament.players.length;
    const isWalkover =
      schedule.format === 'knockout' && schedule.fixtures.at(-1)?.status === 'walkover';
    return {
      headline: t('tournament.champion', { player }),
      note: t(isWalkover ? 'tournament.finalWalkover' : 'common.playerCount', { count }),
      format,
    };
  }
  const [first, second] = matchFor(tournament, fixture).players;
  return {
    headline: t('tournament.pairing', { first: sure(first), second: sure(second) }),
    note: t('tournament.atStage', { stage: stageName(schedule, fixture.round) }),
    format,
  };
}
