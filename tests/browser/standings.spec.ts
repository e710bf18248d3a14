import { expect, test } from '../support/test';

test('the standings move from the scorecard to beside the court in a wide window', async ({
  phone,
}) => {
  const { page } = phone;
  const standings = page.getByRole('list', { name: 'Standings' });
  await phone.open('hoops/');
  await phone.tap('Start');
  await phone.turn('OOO'.padEnd(27, '_'));
  await expect(standings).toHaveText(/1\s*Player 1\s*new\s*3/);
  await phone.sees(/Player 2.?, who needs 4 to win/);

  await phone.tap('Continue', 'Rack 1');
  await phone.at('ready');
  await expect(standings).toHaveCount(0);
  await page.setViewportSize({ width: 900, height: 600 });
  await expect(standings).toHaveText(/Player 1\s*3\s*Player 2\s*shooting\s*0/);
  await expect(standings).toBeInViewport({ ratio: 1 });
  const court = await page.getByRole('region', { name: 'Shooting area' }).boundingBox();
  expect((await standings.boundingBox()).x).toBeGreaterThanOrEqual(court.x + court.width);
});
