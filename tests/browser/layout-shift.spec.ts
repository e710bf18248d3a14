import { expect, test } from '../support/test';

const boxesOfLinks = (page) =>
  page
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().toJSON()));

const hasDisplayFont = (page) =>
  page.evaluate(() => [...document.fonts].some((font) => font.status === 'loaded'));

test('home’s links stay where they are when the display font comes late', async ({
  phone,
  page,
}) => {
  const held = [];
  await page.route(/\.woff2$/, (route) => void held.push(route));
  await page.goto(phone.origin, { waitUntil: 'commit' });
  await expect(phone.control('Settings')).toBeVisible();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  expect(await hasDisplayFont(page)).toBe(false);
  const before = await boxesOfLinks(page);

  await Promise.all(held.map((route) => route.continue()));
  await expect.poll(() => hasDisplayFont(page)).toBe(true);
  expect(await boxesOfLinks(page)).toEqual(before);
});
