import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from '../support/test';

const ARABIC = JSON.parse(readFileSync('src/lib/language/catalogues/ar.json', 'utf8'));
const ar = (key, values) => new IntlMessageFormat(ARABIC[key], 'ar-u-nu-latn').format(values);
const rack = (number) => ar('hoops.rackButton', { rack: number });

test.use({ locale: 'ar-EG' });

const leftOf = async (locator) => (await locator.first().boundingBox()).x;

/** Runs in the page. The digits of an element's text, as the eye meets them from the left. */
function digitsFromLeft(element) {
  const digits = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    for (const { 0: digit, index } of texts.currentNode.data.matchAll(/\d/g)) {
      const range = document.createRange();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      digits.push({ digit, left: range.getBoundingClientRect().left });
    }
  return digits.sort((a, b) => a.left - b.left).map(({ digit }) => digit);
}

/** Runs in the page. Keeps where each text of a shared picture is drawn. */
function watchPainting() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = {};
  CanvasRenderingContext2D.prototype.fillText = function (text, x, ...rest) {
    window.painted[text] = x;
    fillText.call(this, text, x, ...rest);
  };
}

test('a duel in Arabic runs from the right, round the same ring', async ({ phone, page }) => {
  await page.addInitScript(watchPainting);
  await phone.open('rpssl/');
  await phone.tap(ar('rpssl.vsPlayer'));
  await expect(phone.control(ar('common.back')).locator('span:has(svg)')).toHaveCSS(
    'scale',
    '-1 1',
  );
  await phone.tap(ar('rpssl.length3'));
  for (const name of ['Bob', 'Alice']) {
    await expect(phone.field(ar('table.name'))).toHaveValue('');
    await phone.fill(ar('table.name'), name);
    await phone.fill(ar('table.statement'), 'فزت!');
    await phone.tap(ar('common.continue'));
  }

  const [rock, paper] = [ar('gesture.rock'), ar('gesture.paper')];
  await phone.at('pick');
  expect(await leftOf(phone.control(paper))).toBeLessThan(await leftOf(phone.control(rock)));

  await phone.tap(paper, ar('table.ready'), rock);
  await phone.at('roundWon');
  const tally = (name) => leftOf(page.locator('.tallies').getByText(name));
  expect(await tally('Alice')).toBeLessThan(await tally('Bob'));
  expect(await page.locator('.words .quiet').evaluate(digitsFromLeft)).toEqual(['0', '1']);

  await phone.tap(ar('common.continue'), paper, ar('table.ready'), rock);
  await phone.at('roundWon');
  await phone.tap(ar('common.continue'));
  await expect(phone.heading(ar('rpssl.winsMatch', { player: 'Bob' }))).toBeVisible();

  await Promise.all([page.waitForEvent('download'), phone.tap(ar('ui.share'))]);
  const painted = await phone.evaluate(() => window.painted);
  expect(painted['2']).toBeLessThan(painted['\u2068Bob\u2069']);
});

test('Go Hooping is played to its end in Arabic @full', async ({ phone, page }) => {
  await phone.open('hoops/');
  await phone.tap(ar('table.start'));
  for (const marks of ['OO'.padEnd(27, '_'), '_'.repeat(27)]) {
    await phone.at('askRack');
    await phone.rigBalls(marks);
    await phone.tap(rack(5), ar('hoops.shootAll'));
    await phone.at('scorecard');
    const balls = page.locator('[data-mark]');
    expect(await leftOf(balls.nth(1))).toBeLessThan(await leftOf(balls.nth(0)));
    await phone.tap(ar('common.continue'));
  }
  const player = ar('common.numberedPlayer', { number: 1 });
  await expect(phone.heading(ar('common.wins', { player }))).toBeVisible();
});

test('a script that the display font lacks is set in the system’s upright bold', async ({
  phone,
  page,
}) => {
  await phone.open();
  const [asHeading, upright] = await page.locator('h1').evaluate((heading) => {
    const { font, fontSize } = getComputedStyle(heading);
    return [font, `800 ${fontSize} ${getComputedStyle(document.body).fontFamily}`].map((each) => {
      const canvas = document.createElement('canvas');
      Object.assign(canvas.getContext('2d'), { font: each }).fillText('Глеб', 10, 100);
      return canvas.toDataURL();
    });
  });
  expect(asHeading).toBe(upright);
});

test.describe(() => {
  test.use({ skipsTime: false });

  test('in Arabic the court is not mirrored, and a flick to the right goes right', async ({
    phone,
    page,
  }) => {
    await phone.open('hoops/');
    await phone.tap(ar('hoops.lineUpSkill'), ar('table.start'));
    await phone.at('askRack');
    expect(await leftOf(phone.control(rack(1)))).toBeLessThan(await leftOf(phone.control(rack(5))));

    await phone.tap(rack(1));
    await phone.at('ready');
    await phone.wait();
    const [inArabic, inEnglish] = await phone.evaluate(() =>
      ['rtl', 'ltr', 'rtl'].map((dir) => {
        document.documentElement.dir = dir;
        return [...document.querySelectorAll('.court *')].map(
          (each) => each.getBoundingClientRect().x,
        );
      }),
    );
    expect(inArabic.length).toBeGreaterThan(0);
    expect(inArabic.filter((x, index) => Math.abs(x - inEnglish[index]) > 2)).toEqual([]);

    // The meter rises from its button, and the rack stands on the right.
    const meter = await page
      .getByRole('button', { name: ar('hoops.shootByTiming', { b: (text) => text.join('') }) })
      .boundingBox();
    expect(meter.x + meter.width).toBeLessThan(page.viewportSize().width / 2);

    await phone.flick({ speed: 1.18, degrees: 35, region: ar('arena.shootingArea') });
    const ball = async () => (await phone.stored())[0].facts.find(({ type }) => type === 'ball');
    await expect.poll(async () => (await ball())?.release.yaw).toBeGreaterThan(0);
  });
});
