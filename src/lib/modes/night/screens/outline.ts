import type { Bookmark } from '$lib/core/bookmark';
import { sure } from '$lib/core/result';
import { t } from '$lib/language';
import type { Outline } from '$lib/ui/results/report';
import type { NightEvent } from '../rules/events';
import type { Night } from '../rules/night';
import { eventAt, progressOf } from '../rules/replay';
import { eventToResume } from '../rules/resuming';
import { shownTeamNames } from './team-names';

/** Which event of the night this is: "Event 2 of 5". */
export function eventNumber({ settings: { events } }: Night, { index, kind }: NightEvent): string {
  return kind === 'shootOff'
    ? t('night.forTheCup')
    : t('night.eventOf', { number: index + 1, events });
}

/** A night under way is told by the event that it opens on, as its points may not have been seen yet. */
export function outlineOf(night: Night, bookmark?: Bookmark): Outline {
  const progress = progressOf(night);
  const { next, champion } = progress;
  const { events, teams } = night.settings;
  const format = t('night.eventCount', { events });
  if (next) {
    const event = eventAt(progress, eventToResume({ match: night, bookmark }) ?? next.index);
    return { headline: t('night.title'), note: eventNumber(night, event), format };
  }
  const { team, seats, by } = sure(champion);
  return {
    headline:
      team === undefined
        ? t('night.outlineChampion', { player: sure(night.players[sure(seats[0])]) })
        : t('night.outlineTeam', { team: { name: shownTeamNames(sure(teams))[team] } }),
    note: t('night.wonBy', { by, count: night.players.length }),
    format,
  };
}
