import { afterEach, expect, it } from 'vitest';
import { t } from '.';
import { directed, isolated } from './direction';
import './every-language';
import { showLanguage } from './messages';

afterEach(() => showLanguage('en'));

it('marks only right-to-left text in a left-to-right language', () => {
  expect(isolated('Bob')).toBe('Bob');
  expect(isolated('وليد')).toBe('\u2068وليد\u2069');
  expect(directed('Bob 2')).toBe('Bob 2');
});

it('keeps each number beside its own player in Arabic', () => {
  showLanguage('ar');
  const line = t('rpssl.scoreLine', {
    first: { name: 'Bob' },
    firstWins: 2,
    second: { name: 'Player 7' },
    secondWins: 1,
  });
  expect(directed(line)).toBe('\u200f\u2068Bob\u2069 2 – 1 \u2068Player 7\u2069');
});
