import { expect, test } from '@playwright/test';
import { ENGINES } from '../support/engines';
import { history, WORKED_TURNS } from '../support/matches';
import { MODES, playEveryMode } from '../support/modes';
import { RemotePhone } from '../support/remote-phone';
import { startServer } from '../support/test';

/** Plays in an engine, and fails on any error in the page. */
async function inEngine(launch, play) {
  const [server, engine] = [await startServer(), await launch()];
  try {
    const phone = new RemotePhone(engine, server.origin);
    const goOffline = async () => {
      await phone.until(() => navigator.serviceWorker.controller?.state === 'activated');
      await server.stop();
    };
    await play(phone, goOffline);
    expect(await phone.evaluate(() => sessionStorage.errors ?? '')).toBe('');
  } finally {
    await engine.close();
    await server.stop();
  }
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} imports a backup, plays both games, resumes, and reloads offline`, () =>
    inEngine(launch, async (phone, goOffline) => {
      await phone.restore(history(5));
      await phone.tap(
        'Home',
        'Rock Paper Scissors Spock Lizard',
        'Player vs. Player',
        'Three rounds',
        'Bob',
      );
      await phone.sees('second');
      await phone.tap('Alice', 'Spock');
      await phone.at('handOver');
      await phone.reload();
      await phone.tap('Ready', 'Lizard');
      await phone.sees('Lizard poisons Spock');
      await phone.tap('Continue', 'Rock', 'Ready', 'Paper', 'Continue');
      await phone.sees('Alice wins the match');

      await goOffline();
      await phone.open('hoops/');
      await phone.tap('Start');
      await phone.turn(WORKED_TURNS[0].marks, 4);
      await phone.reload();
      await phone.sees('MM_MM');
      await phone.tap('Continue');
      await phone.turn(WORKED_TURNS[1].marks, 5);
      await phone.tap('Continue');
      await phone.sees('Player 1 wins');

      expect(await phone.stored()).toHaveLength(7);
    }));

  test(`${name} resumes and finishes every mode offline @full`, () =>
    inEngine(launch, async (phone, goOffline) => {
      await phone.open();
      await goOffline();
      await playEveryMode(phone);
      expect(await phone.stored()).toHaveLength(Object.keys(MODES).length);
    }));
}
