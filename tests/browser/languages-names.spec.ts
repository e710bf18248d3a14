import { readFileSync } from 'node:fs';
import * as browsers from '../support/stand-ins';
import { expect, test } from '../support/test';

const RU = JSON.parse(readFileSync('src/lib/language/catalogues/ru.json', 'utf8'));

function switchTo(phone, language) {
  return phone.evaluate((tag) => {
    const key = 'shoot.preferences';
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? '{}'), language: tag });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
}

test('a line-up shows its guests translated, and stores them in English', async ({
  phone,
  page,
}) => {
  await phone.open('hoops/');
  await switchTo(phone, 'ru');
  await phone.fill(RU['table.playerCount'], '٣');
  await phone.sees('Игрок 3');
  await phone.tap(RU['table.start']);
  await phone.at('askRack');
  await phone.sees('Игрок 1');
  await expect(page.locator('#app')).not.toContainText('Player');
  await phone.wait();
  await page.locator('h1').dispatchEvent('keydown', { key: '१' });
  await expect
    .poll(async () => (await phone.stored())[0]?.facts[0])
    .toEqual({ type: 'rack', rack: 1 });
  const [{ players }] = await phone.stored();
  expect(players.map(({ name }) => name)).toEqual(['Player 1', 'Player 2', 'Player 3']);
});

test('the computer keeps its translated name, and gloats in a voice of the language', async ({
  phone,
  page,
}) => {
  await browsers.standIn(page, browsers.lateVoices);
  await phone.open('rpssl/');
  await phone.tap('Player vs. Computer', 'Three rounds');
  await phone.field('Winning statement').waitFor();
  await switchTo(phone, 'ru');
  await phone.fill(RU['table.statement'], 'Ха!');
  await phone.fill(RU['table.name'], 'Компьютер');
  await phone.press('Enter');
  await expect(phone.alert).toContainText(RU['table.nameProblem.computersName']);
  await phone.fill(RU['table.name'], 'Ида');
  // The computer throws rock twice, and Ida scissors.
  await phone.rig([0, 0]);
  await phone.press('Enter');
  for (let round = 0; round < 2; round++) {
    await phone.at('pick');
    await phone.press('3');
    await phone.tap(RU['common.continue']);
  }
  await phone.sees(RU['common.computerStatement']);
  await expect(page.locator('h1')).toContainText('Компьютер');

  const spoken = () => phone.evaluate(() => window.seen.spoken);
  const voices = ['en-US', 'ru-RU'].map((lang) => ({ name: lang, lang, localService: true }));
  await phone.evaluate(() => window.listVoices());
  expect(await spoken()).toEqual([]);
  await phone.evaluate((list) => window.listVoices(list), voices);
  await switchTo(phone, 'en');
  await expect.poll(spoken).toEqual([
    [RU['common.computerStatement'], 'ru-RU'],
    ['You cannot beat a computer!', 'en-US'],
  ]);
});
