// How soon the app shows on a first visit, and how soon a resumed match answers once installed.
import { startDuel, startServer } from '../tests/support/test';
import { buildBaselines } from './baselines';
import { median, milliseconds, printTable } from './report';
import { ROUTES } from './rig';

const RUNS = 15;

/** Runs the subjects in turn, so that a busy moment falls on all of them, and gives their medians. */
async function race(subjects) {
  const times = subjects.map(() => []);
  for (let run = 0; run < RUNS; run++)
    for (const [index, subject] of subjects.entries()) times[index].push(await subject());
  return times.map(median);
}

async function firstVisit(phone, address) {
  // A page that is loaded first keeps the start of the browser's own process out of the time.
  await phone.page.goto(new URL('/404.html', address).href);
  await Promise.all([phone.slowDown(), phone.slowNetwork()]);
  await phone.page.goto(address, { waitUntil: 'commit' });
}

const firstPaint = (rig, address) => () =>
  rig.withPhone(async (phone) => {
    await firstVisit(phone, address);
    return phone.evaluate(
      () =>
        new Promise((resolve) =>
          new PerformanceObserver((list) => {
            for (const { startTime } of list.getEntriesByName('first-contentful-paint'))
              resolve(startTime);
          }).observe({ type: 'paint', buffered: true }),
        ),
    );
  });

/** Runs in the page from its start. Taps a control until the answer shows, and notes when that is painted. */
function tapUntilAnswered([name, answer]) {
  const tap = () => window.control(name)?.click();
  const tapping = setInterval(tap, 10);
  window.answered = window.shown(answer).then(() => (clearInterval(tapping), window.painted()));
}

/** `install` leaves the phone on the page to reopen. Gives the median time to its answer. */
const timeToAnswer = (rig, install, tapAndAnswer) =>
  rig.withPhone(async (phone) => {
    await install(phone);
    await phone.installed();
    const address = phone.page.url();
    await phone.page.addInitScript(tapUntilAnswered, tapAndAnswer);
    await phone.slowDown();
    const [time] = await race([
      async () => {
        await phone.page.goto('about:blank');
        await phone.page.goto(address, { waitUntil: 'commit' });
        const answered = await phone.evaluate(() => window.answered);
        await phone.wait(500);
        return answered;
      },
    ]);
    return time;
  });

async function atHandOver(phone) {
  await startDuel(phone);
  await phone.tap('Rock');
  await phone.at('handOver');
}

async function inArena(phone) {
  await phone.open('hoops/');
  await phone.tap('Start', 'Rack 1', 'Shoot', 'Shoot');
}

export async function opening(rig) {
  const folders = buildBaselines();
  const [oneLine, bare] = [await startServer(folders.oneLine), await startServer(folders.bare)];
  const [line, home] = await race([
    firstPaint(rig, `${oneLine.origin}/`),
    firstPaint(rig, `${rig.origin}/`),
  ]);
  const button = await timeToAnswer(rig, (phone) => phone.page.goto(bare.origin), [
    'Tap',
    '[data-taps]:not([data-taps="0"])',
  ]);
  const duel = await timeToAnswer(rig, atHandOver, ['Ready', '[data-step=pick]']);
  const arena = await timeToAnswer(rig, inArena, ['Abandon match', '[data-step=confirmAbandon]']);
  await Promise.all([oneLine.stop(), bare.stop()]);

  const row = (name, time, baseline) => [
    name,
    milliseconds(time),
    milliseconds(baseline),
    (time / baseline).toFixed(2),
  ];
  printTable('Opening, against a baseline (target: 1.5 times)', [
    ['', 'Shoot!', 'Baseline', 'Times'],
    row('First paint, first visit', home, line),
    row('Installed, to a hand-over that answers', duel, button),
    row('Installed, to an arena that answers', arena, button),
  ]);

  const visits = [];
  for (const route of ROUTES) {
    visits.push(
      await rig.withPhone(async (phone) => {
        await firstVisit(phone, `${rig.origin}/${route}`);
        const alive = await phone.evaluate(() => window.shown('h1[tabindex]').then(window.painted));
        await phone.installed();
        return [
          `/${route}`,
          milliseconds(alive),
          (await phone.evaluate(() => window.shift)).toFixed(4),
        ];
      }),
    );
  }
  printTable('One first visit to each route', [['Route', 'Running', 'Layout shift'], ...visits]);
}
