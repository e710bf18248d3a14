import { describe, expect, it } from 'vitest';
import { profile } from '../../../../tests/support/matches';
import { readList } from './read-list';

const namesIn = (text, reading?) => readList(text, [], reading).names;

describe('a list of first names', () => {
  it.each([
    'Ida\rJon\u2028Kim',
    '\uFEFFIda\u00A0\n\u200BJon\u200D\n\u202AKim\u202C',
    '1) Ida\n(2) Jon\n#3 Kim',
    '1.Ida\n2 - Jon\n3: Kim',
    '1 Ida\n2 Jon\n3 Kim',
    '1. Ida 2. Jon 3. Kim',
    'Ida\n2. Jon\n3. Kim',
    'a. Ida\nb) Jon\niii. Kim',
    'A. Ida\nB. Jon\nC. Kim',
    '1️⃣ Ida\n② Jon\n🏀 Kim',
    '\uF0B7\tIda\no\tJon\n▪\tKim',
    '- [x] Ida\n* [ ] Jon\n☐ Kim',
    '## Friday\n* **Ida**\n* _Jon_\n* `Kim`',
    'Shoot-out on Friday\n- Ida\n- Jon\n- Kim\nSee you there!',
    'Year 4\nIda\nJon\nKim',
    'Red team:\nIda\n\tJon\n\nBlue team:\nKim',
    'Ida; Jon; Kim;',
    'Year 4\nIda, Jon, Kim',
    'Ida - Jon - Kim',
    'Ida\nJon\nand Kim',
    'Ida\nJon\nKim!',
    'Ida 12\nJon 9\nKim 4',
    'Ida\nJon\nPlayers\nKim',
    'Team\tCaptain (first and last)\nReds\tIda\nBlues\tJon\nGreens\tKim',
    'Ida, Jon, and Kim.',
    'Ida & Jon & Kim',
    'Ida / Jon / Kim',
    'Ida、Jon，Kim',
    '"Ida", "Jon", "Kim"',
    '@Ida, @Jon, @Kim',
    'Ida, Jon\nKim',
    'Ida, Jon,\nKim',
    'Hi all, playing at 7:30 tonight: Ida, Jon and Kim!',
    '[03/04/2025, 18:02] Coach Lee: Ida, Jon\n[03/04/2025, 18:03] Coach Lee: Kim',
    'Player 1: Ida\nPlayer 2: Jon\nPlayer 3: Kim',
    'Ida (captain, left-handed)\nJon - late\nKim ✅',
    'Ida: 12\nJon: 9\nKim: 30',
    'Ida, 12\nJon, 9\nKim, 30',
    'Name\tIda\tJon\tKim',
    'Team A\tTeam B\nIda\tJon\nKim',
    'Vorname;Punkte\nIda;3,5\nJon;4\nKim;1',
    '| # | Player | Points |\n|---|:--|--:|\n| 1 | Ida | 3 |\n| 2 | Jon | 4 |\n| 3 | Kim | 0 |',
  ])('is found in %j', (text) => expect(namesIn(text)).toEqual(['Ida', 'Jon', 'Kim']));
});

describe('a list of whole names', () => {
  it.each([
    'Ida\tBerg\nJon\tWu',
    'Ida,Berg\nJon,Wu',
    'First,Last,Notes\nIda,Berg,late; ill\nJon,Wu,',
    '7\tIda\tBerg\tF\t4C\tida@example.org\n8\tJon\tWu\tM\t4C\tjon@example.org',
    'Ida\tBerg\tRed\nJon\tWu\tRed',
    'Ida Berg\tRed\nJon Wu\tBlue',
    'Surname\tName\nBerg\tIda\nWu\tJon',
    'Spring term;;\n;;\nID;LAST_NAME;Student’s first name\n1;Berg;Ida\n2;Wu;Jon\nTotal;2;',
    'No.\tFull name\tParent\n1.\tIda Berg\tEva Berg\n2.\tJon Wu\tLi Wu',
    'Name,Notes\nIda Berg,"late,\nagain"\nJon Wu,',
    '1   Ida Berg   4C\n2   Jon Wu     4C',
    'To: "Ida Berg" <ida@example.org>, Jon Wu <jon@example.org>, kim@example.org',
  ])('is found in %j', (text) => expect(namesIn(text)).toEqual(['Ida Berg', 'Jon Wu']));
});

it.each([
  [['C-3PO', '21 Pilots', 'T. J.', 'Player 2', '2Pac']],
  [['A. Berg', 'K. Wu', 'Sam Lee Jr.']],
  [['"Big" Jon', 'Sandy', 'علی\u200Cرضا', '<b>Kim</b>']],
  [['Ida (4C)', 'Ida (4D)']],
  [['Team A', 'Team B']],
  [['Player 1', 'Player 2']],
])('leaves %j as they are', (names) => expect(namesIn(names.join('\n'))).toEqual(names));

it('leaves a saved name as it is', () => {
  expect(readList('Ida (big)\nJon (small)', [profile('Ida (big)')]).names).toEqual([
    'Ida (big)',
    'Jon',
  ]);
});

it('offers the other readings of an unclear list, and none for a clear one', () => {
  const text = 'Berg, Ida\nWu, Jon';
  expect(namesIn(text)).toEqual(['Berg, Ida', 'Wu, Jon']);
  expect(namesIn(text, 'swapped')).toEqual(['Ida Berg', 'Jon Wu']);
  expect(namesIn(text, 'cells')).toEqual(['Berg', 'Ida', 'Wu', 'Jon']);
  expect(readList('Ida\nJon', [], 'swapped').readings).toHaveLength(1);
});

it('says what it left out', () => {
  expect(readList('Friday:\nName\tClass\nIda (late)\t4C', []).leftOut).toEqual([
    { text: 'Friday:', reason: 'heading' },
    { text: 'Name', reason: 'heading' },
    { text: 'Class', reason: 'heading' },
    { text: '4C', reason: 'detail' },
    { text: '(late)', reason: 'detail' },
  ]);
});

it('finds nobody in a header alone', () => expect(namesIn('First name,Surname')).toEqual([]));
