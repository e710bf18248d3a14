// Times the app with no stored match, a thousand and ten thousand. Nearly all are one player's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { formatCount } from '$lib/language/format';
import { backupText, history } from '../tests/support/matches';
import { median, milliseconds, printTable, takeTurns } from './report';

const COUNTS = [0, 1000, 10_000];
const ROUNDS = 5;
const FILE = 'node_modules/.cache/bench-backup.json';

/** Runs in the page. Presses the controls in turn, and times the last one until its answer is painted. */
async function timeLast([names, answer]) {
  for (const name of names.slice(0, -1)) {
    await window.press(name);
    await new Promise((resolve) => setTimeout(resolve, 700));
  }
  await window.until(() => window.control(names.at(-1)));
  const start = performance.now();
  await window.press(names.at(-1));
  await window.shown(answer);
  return (await window.painted()) - start;
}

const fromHome = (names, answer) => async (phone) => {
  await phone.open();
  await phone.wait(1000);
  return phone.evaluate(timeLast, [names, answer]);
};

const TIMINGS = {
  async Home(phone) {
    await phone.page.goto(phone.origin, { waitUntil: 'commit' });
    return phone.evaluate(() => window.shown('h1[tabindex]').then(window.painted));
  },
  'The line-up': fromHome(['Go Hooping'], '[data-step=askCount]'),
  'The Daily': fromHome(['Daily'], '[data-step=ready]'),
  'A new match against the Mind reader': fromHome(
    ['Rock Paper', 'Player vs. Computer', 'Three rounds', 'Bob'],
    '[data-step=pick]',
  ),
  'History’s first rows': fromHome(['History'], '[aria-label=Finished] li, .card.centred'),
  'A player’s page': fromHome(['Players', 'Bob'], 'section h2.display, .card.centred'),
};

/** Runs in the page. Times from now until a status says this. */
async function timeToStatus(text) {
  const start = performance.now();
  await window.until(() =>
    [...document.querySelectorAll('[role=status]')].some(({ textContent }) =>
      textContent.includes(text),
    ),
  );
  return performance.now() - start;
}

/** Imports that many matches, and times that and an export, once. */
async function fill(phone, count) {
  mkdirSync('node_modules/.cache', { recursive: true });
  writeFileSync(FILE, backupText(history(count)));
  await phone.page.addInitScript(
    () => (localStorage['shoot.preferences'] ??= '{"opponent":"mindReader"}'),
  );
  await phone.open('settings/');
  await phone.installed();

  const figures = {};
  const timed = async (act, status) =>
    (await Promise.all([phone.evaluate(timeToStatus, status), act()]))[0];
  const press = (name) => () => phone.evaluate((wanted) => window.press(wanted), name);
  const check = await timed(
    () => phone.field('Import backup').setInputFiles(FILE),
    'This will add',
  );
  const heapWithBackup = await phone.heap();
  figures['Import: checking the file'] = milliseconds(check);
  figures['Import: storing it'] = milliseconds(await timed(press('Import'), 'Imported'));
  figures['Export backup'] = milliseconds(
    await timed(press('Export backup'), 'Started a download'),
  );
  figures['Heap with a backup checked'] = `${heapWithBackup.toFixed(1)} MB`;
  return figures;
}

export function scale(rig) {
  return rig.withPhones(
    COUNTS.map(() => ({})),
    async (phones) => {
      const imports = [];
      for (const [index, phone] of phones.entries())
        imports.push(await phone.slowly(() => fill(phone, COUNTS[index])));
      // The browser goes on tidying its files after a large import.
      await phones[0].wait(10_000);

      const rows = [];
      for (const [name, time] of Object.entries(TIMINGS)) {
        const timeAlone = (phone) => phone.slowly(() => time(phone));
        const times = (await takeTurns(ROUNDS, phones, timeAlone)).map(median);
        rows.push([name, ...times.map(milliseconds), (times.at(-1) / times[0]).toFixed(2)]);
      }
      printTable('With matches stored', [
        ['', ...COUNTS.map(formatCount), 'Most against none'],
        ...rows,
        ...Object.keys(imports[0]).map((name) => [name, ...imports.map((each) => each[name]), '']),
      ]);
    },
  );
}
