import { readFileSync } from 'node:fs';
import { ALICE, BOB, duel, hoops, profile, turn, turnScoring, ZOE } from '../support/matches';
import { expect, test } from '../support/test';

const FORMULA = profile('=Sum');
const CAST = [BOB, ALICE, ZOE, FORMULA];
// Alice and Zoë shoot off for the last place in the final, which Alice then opens.
const contest = hoops(
  [BOB, ALICE, ZOE],
  [
    ...[30, 20, 20].flatMap(turnScoring),
    ...['OO___', 'O____'].flatMap((marks) => turn(0, marks)),
    ...[25, 12].flatMap(turnScoring),
  ],
  { format: 'contest' },
);
const throws = duel([FORMULA, ALICE], '11 12 34');

async function linesOf(phone, button) {
  const download = phone.page.waitForEvent('download');
  await phone.tap(button);
  const text = readFileSync(await (await download).path(), 'utf8');
  return text.trim().replaceAll('"', '').split('\r\n');
}

test('results are exported and printed round by round, and History’s CSV follows its filters', async ({
  phone,
  page,
}) => {
  await phone.restore({ profiles: CAST, matches: [contest, throws] });
  await phone.open(`history/?match=${throws.id}`);
  expect(await linesOf(phone, 'Export results')).toEqual([
    'place,player,result,score,round 1,round 2',
    '1,Alice,win,2,rock paper,Spock',
    "2,'=Sum,loss,0,rock rock,scissors",
  ]);

  await phone.open(`history/?match=${contest.id}`);
  expect(await linesOf(phone, 'Export results')).toEqual([
    'place,player,result,score,first round,first round shoot-off 1,final',
    '1,Alice,win,25,20,2,25',
    '2,Bob,loss,12,30,,12',
    '3,Zoë 🏀,loss,20,20,1,',
  ]);
  await phone.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#app')).toBeHidden();
  await expect(page.getByRole('row')).toHaveCount(4);
  await expect(page.getByRole('row').nth(2)).toContainText(/Bob\s*30\s*12/);
  await page.emulateMedia({ media: 'screen' });

  for (const [query, lines] of [
    ['', 6],
    ['?game=rpssl', 3],
    [`?player=${BOB.id}`, 4],
  ]) {
    await phone.open(`history/${query}`);
    expect(await linesOf(phone, 'Export CSV')).toHaveLength(lines);
  }
});
