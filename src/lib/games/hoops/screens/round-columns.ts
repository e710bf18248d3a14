import { unwrap } from '$lib/core/result';
import { t } from '$lib/language';
import type { RoundColumn } from '$lib/ui/results/report';
import { replay, type HoopsMatch } from '../rules/replay';
import { scoreOf } from '../rules/turn';
import { roundName } from './names';

const CODES = { opening: 'first round', final: 'final' };

/** Each round that anyone shot in, shoot-offs too. */
export function roundColumnsOf(match: HoopsMatch): RoundColumn[] {
  const rounds = unwrap(replay(match)).rounds.filter(({ turns }) => turns.length > 0);
  let shootOffs = 0;
  return rounds.map((round) => {
    shootOffs = round.isShootOff ? shootOffs + 1 : 0;
    return {
      code: round.isShootOff ? `${CODES[round.stage]} shoot-off ${shootOffs}` : CODES[round.stage],
      title: round.isShootOff ? t('print.shootOff', { number: shootOffs }) : roundName(round),
      cells: match.players.map((_, seat) => {
        const turn = round.turns.find((each) => each.seat === seat);
        return turn && { shown: scoreOf(turn) };
      }),
    };
  });
}
