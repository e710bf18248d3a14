// How soon each route shows on a first visit.
import { startServer } from '../tests/support/test';
import { oneLinePage } from './baselines';
import { median, milliseconds, printTable, takeTurns } from './report';
import { ROUTES } from './rig';

const VISITS = 5;

async function firstVisit(phone, address) {
  // A page that is loaded first keeps the start of the browser's own process out of the time.
  await phone.page.goto(new URL('/404.html', address).href);
  await Promise.all([phone.slowDown(), phone.slowNetwork()]);
  await phone.page.goto(address, { waitUntil: 'commit' });
}

async function firstPaint(phone, address) {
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
}

const against = (baseline) => (time) =>
  time ? `${milliseconds(time)}, ${(time / baseline).toFixed(2)} times` : '';

export async function opening(rig) {
  const oneLine = await startServer(oneLinePage());
  const pages = ROUTES.flatMap((route) =>
    rig.builds.filter(({ has }) => has(route)).map(({ origin }) => `${origin}/${route}`),
  );
  const addresses = [`${oneLine.origin}/`, ...pages];
  const times = await takeTurns(VISITS, addresses, (address) =>
    rig.withPhone((phone) => firstPaint(phone, address)),
  );
  await oneLine.stop();

  const [baseline, ...medians] = times.map(median);
  const rows = [];
  for (const route of ROUTES) {
    const painted = rig.builds.map(({ origin }) => medians[pages.indexOf(`${origin}/${route}`)]);
    const running = await rig.withPhone(async (phone) => {
      await firstVisit(phone, `${rig.origin}/${route}`);
      const alive = await phone.evaluate(() => window.shown('h1[tabindex]').then(window.painted));
      await phone.wait(1500);
      return [milliseconds(alive), (await phone.evaluate(() => window.shift)).toFixed(4)];
    });
    rows.push([`/${route}`, ...painted.map(against(baseline)), ...running]);
  }
  printTable(
    `First paint on a first visit, against a one-line page of ${milliseconds(baseline)} (targets: 1.5 times for home, 2 for the rest)`,
    [['Route', ...rig.builds.map(({ name }) => name), 'Running, once', 'Layout shift'], ...rows],
  );
}
