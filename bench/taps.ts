// Takes the tour of every screen, and times each tap.
import { FRIENDS, LEGS } from '../tests/support/tour';
import { median, milliseconds, printTable, quantile } from './report';

/** The browser times no event that is quicker than this. */
const QUICKEST = 16;

/** Runs in the page. Reports each tap with its state, then again with its time if it was slow enough. */
function watchTaps(durationThreshold) {
  const idOf = (time) => Math.round(performance.timeOrigin + time);
  const stateNow = () =>
    `${location.pathname} ${document.querySelector('[data-step]')?.dataset.step ?? 'page'}`;
  addEventListener(
    'click',
    ({ timeStamp }) => {
      window.noteTap(idOf(timeStamp), { state: stateNow() });
    },
    true,
  );
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntriesByName('click'))
      window.noteTap(idOf(startTime), { duration });
  }).observe({ type: 'event', durationThreshold });
  new PerformanceObserver((list) => {
    for (const { hadRecentInput, value, sources } of list.getEntries())
      if (!hadRecentInput)
        window.noteShift([
          stateNow(),
          value.toFixed(4),
          sources[0]?.node?.textContent.trim().slice(0, 30) ?? '',
        ]);
  }).observe({ type: 'layout-shift' });
}

export async function taps(rig) {
  const seen = new Map();
  const shifts = [];
  for (const leg of Object.values(LEGS)) {
    await rig.withPhone(async (phone) => {
      await phone.page.exposeFunction('noteTap', (id, news) =>
        seen.set(id, { duration: QUICKEST, ...seen.get(id), ...news }),
      );
      await phone.page.exposeFunction('noteShift', (shift) => shifts.push(shift));
      await phone.page.addInitScript(watchTaps, QUICKEST);
      await phone.slowDown();
      await leg(phone, () => phone.wait(), FRIENDS);
    });
  }

  const all = [...seen.values()];
  const row = (name, some) => {
    const times = some.map(({ duration }) => duration);
    return [name, times.length, milliseconds(median(times)), milliseconds(quantile(times, 0.95))];
  };
  const states = [...new Set(all.map(({ state }) => state))].sort();
  printTable('Tap to next paint (target: 50 ms at the 95th percentile)', [
    ['State', 'Taps', 'Median', '95th'],
    ...states.map((name) =>
      row(
        name,
        all.filter(({ state }) => state === name),
      ),
    ),
    row('All', all),
  ]);
  printTable('Layout shifts on the tour (target: none)', [
    ['State', 'Shift', 'What moved'],
    ...shifts,
  ]);
}
