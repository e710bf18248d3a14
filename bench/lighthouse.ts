// Lighthouse's mobile scores for every route.
import runLighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../scripts/browsers.js';
import { median, printTable } from './report';
import { ROUTES } from './rig';

const RUNS = 3;
const CATEGORIES = ['performance', 'accessibility', 'best-practices'];

export async function lighthouse({ origin }) {
  // Chromium will not start as root with its sandbox on.
  const browser = await puppeteer.launch(
    await chromiumOptions(...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])),
  );
  const rows = [];
  for (const route of ROUTES) {
    const reports = [];
    for (let run = 0; run < RUNS; run++) {
      const context = await browser.createBrowserContext();
      const flags = { onlyCategories: CATEGORIES, logLevel: 'error' };
      reports.push(
        (await runLighthouse(`${origin}/${route}`, flags, undefined, await context.newPage())).lhr,
      );
      await context.close();
    }
    const scoreIn = (category) =>
      Math.round(100 * median(reports.map(({ categories }) => categories[category].score)));
    rows.push([`/${route}`, ...CATEGORIES.map(scoreIn)]);
  }
  await browser.close();
  printTable('Lighthouse, mobile (targets: 98, 100, 100)', [
    ['Route', 'Performance', 'Accessibility', 'Best practices'],
    ...rows,
  ]);
}
