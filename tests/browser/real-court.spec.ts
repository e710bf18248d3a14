import { expect, test } from '../support/test';

const enter = (phone, marks) =>
  phone.press(...[...marks.replaceAll(' ', '')].map((mark) => (mark === '_' ? 'n' : 'y')));

test('the worked game is scored on Real court, with a wrong tap undone', async ({ phone }) => {
  await phone.open('hoops/');
  await phone.tap('Real court', 'Start', 'Rack 4', 'Missed', 'Made');
  await phone.sees('Rack 1, ball 3');
  await phone.tap('Undo');
  await phone.sees('Rack 1, ball 2');
  await enter(phone, '_OOM OOO__ _ O_OOM S MM_MM O_O__');
  await phone.sees(/Total\s*25/);
  await phone.tap('Continue', 'Rack 5');
  await phone.at('clockStopped');
  await enter(phone, '_____ O____ _ OOOOM _ O_O__ MMMMM');
  await phone.sees(/Total\s*19/);
  await phone.tap('Continue');
  await expect(phone.heading('Player 1 wins')).toBeVisible();
});

test('the last scorecard of a match can be resumed and undone @full', async ({ phone }) => {
  await phone.open('hoops/');
  await phone.fill('Number of players', '1');
  await phone.tap('Real court', '5 balls', 'Start');
  await phone.at('clockStopped');
  await enter(phone, 'OO_O_');
  await phone.sees(/Total\s*3/);
  await phone.comeBack();
  await phone.at('courtScorecard');
  await phone.press('u');
  await phone.sees('Rack 3, ball 5: money ball');
  await phone.tap('Made');
  await phone.sees(/Total\s*5/);
});
