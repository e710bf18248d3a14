import { expect, it } from 'vitest';
import { idealFlick } from '../physics/aim';
import { skillShot } from './attempt';
import { bestScoreOn, planOf, RACKS } from './course';

it.each(RACKS)('has a course of the five balls of rack %i', (rack) => {
  const course = planOf({ course: `rack${rack}` }).fixed;
  expect(course.balls.map(({ station }) => station.holds)).toEqual(Array(5).fill(rack));
  expect(bestScoreOn(course)).toBe(6);
});

it('has a course of three Starry balls, each of which a perfect flick makes', () => {
  const { balls } = planOf({ course: 'deep' }).fixed;
  const shots = balls.map(({ kind, station: { spot } }) => [
    kind,
    skillShot(spot, idealFlick(spot)).made,
  ]);
  expect(shots).toEqual(Array(3).fill(['starry', true]));
});
