import { POINTS } from './course';
import type { Target } from './ranking';
import { pointsLeft, scoreOf, type Turn } from './turn';

/**
 * Whether making this ball would win the match, or missing it would lose it. Only the shots before
 * the ball are read, so the answer says nothing of whether it goes in.
 */
export function isDecidingBall(turn: Turn, index: number, target: Target | undefined): boolean {
  const ball = turn.course.balls[index];
  if (!ball || (target?.prize !== 'win' && target?.prize !== 'event')) return false;
  const before = { ...turn, shots: turn.shots.slice(0, index), timedOut: false };
  const behind = target.score - scoreOf(before);
  const spare = pointsLeft(before) - behind;
  const isOpen = behind >= 0 && spare >= 0;
  return isOpen && POINTS[ball.kind] > Math.min(behind, spare);
}
