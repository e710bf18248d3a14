// Times the main thread's work in each frame that the arena draws.
import { median, milliseconds, printTable, quantile } from './report';

/** Runs in the page. A frame runs from its first callback to the end of its style, layout and paint. */
function watchFrames() {
  window.frameTimes = [];
  const request = requestAnimationFrame;
  const { port1, port2 } = new MessageChannel();
  let startedAt;
  port1.onmessage = () => {
    window.frameTimes.push(performance.now() - startedAt);
    startedAt = undefined;
  };
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      if (startedAt === undefined) port2.postMessage(0);
      startedAt ??= performance.now();
      draw(time);
    });
}

/** These run in the page too: finding a control from outside it would add to the frames' work. */
const SCENES = {
  'Classic, a ball at a time': async () => {
    const shoot = document.querySelector('.actions button');
    for (let ball = 0; ball < 26; ball++) {
      shoot.click();
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  },
  'Classic, Shoot all': async () => {
    await window.press('Shoot all');
    await window.shown('[data-step=scorecard]');
  },
};

export async function frames(rig) {
  const rows = [];
  for (const [name, play] of Object.entries(SCENES)) {
    await rig.withPhone(async (phone) => {
      const takeFrames = () => phone.evaluate(() => window.frameTimes.splice(0));
      await phone.page.addInitScript(watchFrames);
      await phone.open('hoops/');
      await phone.tap('Start', 'Rack 3');
      await phone.installed();
      await phone.slowDown();
      await takeFrames();
      await phone.evaluate(play);
      await phone.wait(4000);
      const times = await takeFrames();
      await phone.wait(2000);
      rows.push([
        name,
        times.length,
        milliseconds(median(times)),
        milliseconds(quantile(times, 0.95)),
        (await takeFrames()).length,
      ]);
    });
  }
  printTable('Main-thread work in a frame (target: 17 ms at the 95th percentile)', [
    ['', 'Frames', 'Median', '95th', 'Frames in 2 s at rest'],
    ...rows,
  ]);
}
