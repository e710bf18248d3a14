import { expect, test } from 'vitest';
import { SlowFrames } from './slow-frames';

function after(frames) {
  const strain = new SlowFrames();
  frames.forEach((milliseconds) => strain.note(milliseconds));
  return strain.isTooMuch;
}

test('hiccups among easy frames are no strain', () => {
  expect(after(Array(50).fill([3, 3, 3, 80, 40]).flat())).toBe(false);
});

test('a run of slow frames is, and easy frames afterwards do not undo it', () => {
  expect(after([...Array(5).fill(16), ...Array(50).fill(3)])).toBe(true);
});
