import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import FROZEN from '../frozen/daily-spots-1.json' with { type: 'json' };
import { ENGINES } from '../support/engines';

/** The app shows one day at a time, so the rule is bundled alone, as the global `course`. */
async function courseScript() {
  const entry = 'src/lib/games/hoops/rules/daily-course.ts';
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { $lib: resolve('src/lib') } },
    build: { write: false, lib: { entry, name: 'course', formats: ['iife'] } },
  });
  return output[0].code;
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} draws the frozen month of Daily spots @full`, async () => {
    const script = `(days) => { ${await courseScript()}; return days.map(course.dailyCourse); }`;
    const engine = await launch();
    try {
      const courses = await engine.evaluate(script, Object.keys(FROZEN));
      const month = courses.map(({ stations }) =>
        stations.map(({ spot }) => `${spot.distance} ${spot.around} ${spot.bearing}`).join(', '),
      );
      expect(month).toEqual(Object.values(FROZEN));
    } finally {
      await engine.close();
    }
  });
}
