import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** What axe finds wrong with the page. Loading it is slow, so a page keeps it until it is left. */
export async function accessibilityFaults(page, { judgesContrast = true } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  return page.evaluate(async (enabled) => {
    const { violations } = await window.axe.run({
      resultTypes: ['violations'],
      selectors: false,
      rules: { 'color-contrast': { enabled } },
    });
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 90)}`);
  }, judgesContrast);
}
