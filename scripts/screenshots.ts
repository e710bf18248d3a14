// npm run screenshots [-- --showcase | webkit | firefox | --language TAG…]
// Writes contact sheets to screenshots/, and from Chromium the README's and the manifest's pictures.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { LANGUAGE_TAGS } from '$lib/core/languages';
import english from '$lib/language/catalogues/en.json';
import { beats, GESTURES } from '$lib/games/rpssl/rules/gestures';
import { ENGINES } from '../tests/support/engines';
import { inLanguages } from '../tests/support/languages';
import { Phone } from '../tests/support/phone';
import { RemotePhone } from '../tests/support/remote-phone';
import { startServer } from '../tests/support/test';
import { fleetingLeg, FRIENDS, LEGS } from '../tests/support/tour';
import { chromiumOptions, ensureFonts } from './browsers.js';
import { holdAnimations, SCENES, stopTime } from './showcase';

const PHONE = { width: 390, height: 844 };
const SMALL = { width: 320, height: 568 };
const WIDE = { width: 1280, height: 720 };
const SCREENS_ON_A_SHEET = 28;

const {
  positionals: [engine],
  values: { language: languages = [], showcase },
} = parseArgs({
  allowPositionals: true,
  options: { language: { type: 'string', multiple: true }, showcase: { type: 'boolean' } },
});
const unknown = languages.find((tag) => !LANGUAGE_TAGS.includes(tag));
if (unknown) throw new Error(`Choose one of ${LANGUAGE_TAGS.join(', ')}, not "${unknown}".`);

ensureFonts({ everyScript: languages.length > 0 });
const server = await startServer();
const browser = await chromium.launch(await chromiumOptions());

async function webp(page, options = {}) {
  const devtools = await page.context().newCDPSession(page);
  return Buffer.from(
    (await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 88, ...options }))
      .data,
    'base64',
  );
}

async function sheet(path, pictures, columns, { captions = true, each = 260 } = {}) {
  const width = columns * (each + 16) + 16;
  const page = await browser.newPage({ viewport: { width, height: 100 } });
  const figures = [...pictures].map(
    ([name, picture]) =>
      `<div><img src="data:image/png;base64,${Buffer.from(picture).toString('base64')}">${captions ? name : ''}</div>`,
  );
  await page.setContent(
    `<style>body{display:grid;grid-template-columns:repeat(${columns},${each}px);gap:16px;margin:16px;background:#05060f;color:#fff;font:14px sans-serif}img{display:block;width:100%;border-radius:18px;outline:2px solid #2c3062}</style>${figures.join('')}`,
  );
  await page.setViewportSize({
    width,
    height: await page.evaluate(() => document.documentElement.scrollHeight),
  });
  writeFileSync(path, await webp(page));
  console.log(path);
}

async function onPhone(reducedMotion, play, viewport = PHONE) {
  const context = await browser.newContext({
    viewport,
    hasTouch: true,
    isMobile: true,
    reducedMotion,
  });
  const phone = await Phone.pickUp(await context.newPage(), server.origin);
  const picture = async () => {
    // The tour presses some keys, and a phone would show no hints for them.
    await phone.evaluate(() => delete document.documentElement.dataset.keyboard);
    await phone.page.waitForTimeout(300);
    return webp(phone.page);
  };
  const result = await play(phone, picture);
  await context.close();
  return result;
}

/** Two frames from the middle of each verb, and of the draw. */
async function verbs(phone, picture) {
  const frames = new Map();
  const pairs = [
    ...GESTURES.flatMap((winner) =>
      GESTURES.filter((loser) => beats(winner, loser)).map((loser) => [winner, loser]),
    ),
    ['rock', 'rock'],
  ];
  await phone.restore({ profiles: FRIENDS, matches: [] });
  for (const [first, second] of pairs) {
    await phone.open('rpssl/');
    await phone.tap(
      'Player vs. Player',
      'Three rounds',
      'Bob',
      'Alice',
      english[`gesture.${first}`],
      'Ready',
    );
    await stopTime(phone);
    await phone.tap(english[`gesture.${second}`]);
    await phone.at('chant');
    await phone.page.clock.runFor(1250);
    await phone.at('clash');
    for (const time of [340, 560]) {
      await holdAnimations(phone, 'body', time);
      frames.set(`${first} v ${second}, ${time} ms`, await picture());
    }
    await phone.page.clock.resume();
  }
  return frames;
}

async function tour(look, viewport = PHONE) {
  for (const leg of [...Object.values(LEGS), fleetingLeg]) {
    await onPhone(
      leg === fleetingLeg ? 'no-preference' : 'reduce',
      (phone, picture) => leg(phone, (name) => look(name, picture, phone), FRIENDS),
      viewport,
    );
  }
}

/** One tour serves all the languages. It is on the smallest phone, where long words show. */
async function fromLanguages(tags) {
  const screens = new Map(tags.map((tag) => [tag, []]));
  await tour(
    (name, picture, phone) =>
      inLanguages(phone, tags, async (tag) => screens.get(tag).push([name, await picture()])),
    SMALL,
  );
  for (const [tag, pictures] of screens)
    for (let number = 1; pictures.length > 0; number++)
      await sheet(`screenshots/${tag}-${number}.webp`, pictures.splice(0, SCREENS_ON_A_SHEET), 7);
}

async function fromChromium() {
  const screens = new Map();
  await tour(async (name, picture) => screens.set(name, await picture()));
  await sheet('screenshots/chromium.webp', screens, 10);
  await sheet(
    'screenshots/verbs.webp',
    await onPhone('no-preference', verbs, { width: 390, height: 560 }),
    6,
  );
}

async function fromShowcase() {
  const take = async (name, { play, motion }, viewport = PHONE) => {
    const taken = await onPhone(motion, (phone, picture) => play(phone).then(picture), viewport);
    writeFileSync(`static/screenshots/${name}.webp`, taken);
    return taken;
  };
  const pictures = new Map();
  for (const [name, scene] of Object.entries(SCENES)) pictures.set(name, await take(name, scene));
  await take('wide', SCENES.arena, WIDE);
  await sheet('docs/screens.webp', pictures, pictures.size, { captions: false, each: PHONE.width });
}

async function fromEngine(name) {
  const screens = new Map();
  for (const leg of Object.values(LEGS)) {
    const engine = await ENGINES[name]();
    const phone = new RemotePhone(engine, server.origin);
    const look = async (screen) => {
      await phone.wait(900);
      screens.set(screen, await engine.screenshot());
    };
    await leg(phone, look, FRIENDS).finally(engine.close);
  }
  await sheet(`screenshots/${name}.webp`, screens, 10);
}

for (const folder of ['screenshots', 'static/screenshots']) mkdirSync(folder, { recursive: true });
try {
  if (engine && !ENGINES[engine])
    throw new Error(`Choose webkit or firefox, or nothing for Chromium, not "${engine}".`);
  if (languages.length > 0) await fromLanguages(languages);
  else if (engine) await fromEngine(engine);
  else {
    await fromShowcase();
    if (!showcase) await fromChromium();
  }
} finally {
  await browser.close();
  await server.stop();
}
