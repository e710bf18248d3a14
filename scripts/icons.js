// Draws the install icons from static/icons/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { chromiumOptions } from './browsers.js';

const svg = readFileSync('static/icons/icon.svg', 'utf8');

// A maskable icon keeps its content within a circle of 40% radius, and iOS rounds its own corners.
const ICONS = [
  { name: '192', size: 192, scale: 1 },
  { name: '512', size: 512, scale: 1 },
  { name: 'maskable', size: 512, scale: 0.82, ground: '#0e1024' },
  { name: 'apple', size: 180, scale: 0.95, ground: '#0e1024' },
];

const browser = await chromium.launch(await chromiumOptions());
for (const { name, size, scale, ground = 'none' } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body{margin:0;background:${ground}}svg{display:block;scale:${scale}}</style>${svg}`,
  );
  await page.screenshot({ path: `static/icons/${name}.png`, omitBackground: true });
}
await browser.close();
