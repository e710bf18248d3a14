// Times the main thread while balls fly: in this build, and in the one named by --against.
import { startServer } from '../tests/support/test';
import { median, milliseconds, printTable } from './report';

const ROUNDS = 3;

/** These run in the page: finding a control from outside it would add to the work. */
const SCENES = {
  'Eight balls, one a second': async () => {
    const shoot = [...document.querySelectorAll('.actions button')].find((each) =>
      /^Shoot(?! all)/.test(each.textContent.trim()),
    );
    for (let ball = 0; ball < 8; ball++) {
      shoot.click();
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  },
  'Shoot all': async () => {
    await window.press('Shoot all');
    await window.shown('[data-step=scorecard]');
  },
};

/** Milliseconds for which the main thread ran during a scene. Waiting for a core does not count. */
function timeScene(rig, origin, play) {
  return rig.withPhone(
    async (phone) => {
      async function busy() {
        const { metrics } = await phone.devtools.send('Performance.getMetrics');
        return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
      }
      await phone.open('hoops/');
      await phone.tap('Start', 'Rack 3');
      await phone.installed();
      await phone.wait(1000);
      await phone.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const before = await busy();
      await phone.evaluate(play);
      return (await busy()) - before;
    },
    { origin, deviceScaleFactor: 3 },
  );
}

export async function frames(rig, { against }) {
  const other = against && (await startServer(against));
  const rows = [];
  try {
    for (const [name, play] of Object.entries(SCENES)) {
      const [ours, theirs] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await timeScene(rig, rig.origin, play));
        if (other) theirs.push(await timeScene(rig, other.origin, play));
      }
      const comparison = other
        ? [milliseconds(median(theirs)), (median(ours) / median(theirs)).toFixed(2)]
        : [];
      rows.push([name, milliseconds(median(ours)), ...comparison]);
    }
  } finally {
    await other?.stop();
  }
  printTable(`Main-thread time while balls fly, median of ${ROUNDS}`, [
    ['', 'This build', ...(other ? ['Other build', 'Ratio'] : [])],
    ...rows,
  ]);
}
