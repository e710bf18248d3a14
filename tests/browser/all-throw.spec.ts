import { expect, test } from '../support/test';

const PICKS = ['Rock', 'Paper', 'Scissors', 'Spock', 'Lizard'].slice(process.env.FULL ? 0 : -2);

test('the next person’s screens are the same after each pick, in content and in pixels', async ({
  phone,
  page,
}) => {
  const seen = { handOver: [], pick: [] };
  const look = async (step) => {
    await phone.at(step);
    const state = await phone.evaluate(async () => {
      await document.fonts.ready;
      await Promise.all([...document.images].map((image) => image.decode()));
      return [
        document.title,
        document.querySelector('main').outerHTML,
        document.activeElement.outerHTML,
        window.buzzes.splice(0),
      ];
    });
    seen[step].push(JSON.stringify([state, (await page.screenshot()).toString('base64')]));
  };
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(pattern);
  });
  for (const gesture of PICKS) {
    await phone.open('rpssl/');
    await phone.tap('All throw', 'Start', gesture);
    await look('handOver');
    await phone.tap('Ready');
    await look('pick');
    await phone.tap('Abandon match', 'Abandon');
    await phone.sees('Go Hooping');
  }
  expect(Object.values(seen).map((looks) => [looks.length, new Set(looks).size])).toEqual([
    [PICKS.length, 1],
    [PICKS.length, 1],
  ]);
});
