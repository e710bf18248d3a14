// Times the main thread while balls fly.
import { compared, comparedHeads, median, printTable, takeTurns } from './report';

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

export async function frames(rig) {
  const rows = [];
  for (const [name, play] of Object.entries(SCENES)) {
    const times = await takeTurns(ROUNDS, rig.builds, ({ origin }) => timeScene(rig, origin, play));
    rows.push([name, ...compared(times.map(median))]);
  }
  printTable(`Main-thread time while balls fly, median of ${ROUNDS}`, [
    ['', ...comparedHeads(rig.builds)],
    ...rows,
  ]);
}
