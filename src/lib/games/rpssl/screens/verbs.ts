import { sure } from '$lib/core/result';
import type { PlainKey } from '$lib/language';
import type { Gesture } from '../rules/gestures';

const SENTENCES: Record<Gesture, Partial<Record<Gesture, PlainKey>>> = {
  rock: { scissors: 'gesture.rockBeatsScissors', lizard: 'gesture.rockBeatsLizard' },
  paper: { rock: 'gesture.paperBeatsRock', Spock: 'gesture.paperBeatsSpock' },
  scissors: { paper: 'gesture.scissorsBeatsPaper', lizard: 'gesture.scissorsBeatsLizard' },
  Spock: { scissors: 'gesture.spockBeatsScissors', rock: 'gesture.spockBeatsRock' },
  lizard: { Spock: 'gesture.lizardBeatsSpock', paper: 'gesture.lizardBeatsPaper' },
};

/** The message that says how one gesture beats another, such as "Lizard poisons Spock". */
export function victoryMessage(winner: Gesture, loser: Gesture): PlainKey {
  return sure(SENTENCES[winner][loser]);
}
