import { expect, it } from 'vitest';
import english from '$lib/language/catalogues/en.json';
import { partsByKey, unusedKeys } from '../../scripts/first-messages.js';
import { parseMessage } from '../../scripts/icu.js';

const KEYS = Object.keys(english);

it('uses every message', () => {
  expect(unusedKeys([...KEYS, 'common.neverSaid'])).toEqual(['common.neverSaid']);
});

it('sends first what home and the line-up say, and later what History or a match does', () => {
  expect(partsByKey(KEYS)).toMatchObject({
    'hoops.title': 'first',
    'table.playerCount': 'first',
    'history.csvNotLoaded': 'pages',
    'hoops.shootAll': 'rest',
  });
});

it('names a message that is broken or has unknown markup', () => {
  expect(() => parseMessage('a.b', '{count')).toThrow('"a.b"');
  expect(() => parseMessage('a.b', '<i>x</i>')).toThrow('<i>');
});
