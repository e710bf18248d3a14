// Plays 200 matches without a reload, and counts what is still alive.
import { FRIENDS } from '../tests/support/tour';
import { printTable } from './report';

const STOPS = [20, 100, 200];

/** Runs in the page. Plays each game in turn from home, and comes back. */
async function playPairs(pairs) {
  const { press, shown } = window;
  for (let pair = 0; pair < pairs; pair++) {
    for (const name of ['Rock Paper', 'Player vs. Computer', 'Three rounds', 'Bob'])
      await press(name);
    while ((await shown('[data-step=pick], [data-step=end]')).dataset.step === 'pick') {
      await press('Spock');
      await shown('[data-step=draw], [data-step=roundWon]');
      await press('Continue');
    }
    for (const name of [
      'Home',
      'Go Hooping',
      'One fewer',
      'Bob',
      'Start',
      'Rack 1',
      'Shoot all',
      'Continue',
      'Quit',
    ])
      await press(name);
    await shown('nav');
  }
}

async function livePlayers({ devtools }) {
  const objectGroup = 'count';
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: 'Object.prototype',
    objectGroup,
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup,
  });
  // The build has renamed the classes, so a player is known by its methods.
  const counted = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () {
      return this.filter((each) => Object.hasOwn(Object.getPrototypeOf(each) ?? {}, 'needsHandOverFrom')).length;
    }`,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return counted.result.value;
}

async function census(phone, name) {
  await phone.wait(1000);
  const heap = await phone.heap();
  const { nodes, jsEventListeners } = await phone.devtools.send('Memory.getDOMCounters');
  return [name, `${heap.toFixed(2)} MB`, nodes, jsEventListeners, await livePlayers(phone)];
}

export function memory(rig) {
  return rig.withPhone(
    async (phone) => {
      await phone.restore({ profiles: FRIENDS, matches: [] });
      await phone.open();
      const rows = [];
      for (const [index, stop] of STOPS.entries()) {
        await phone.evaluate(playPairs, (stop - (STOPS[index - 1] ?? 0)) / 2);
        rows.push(await census(phone, `Home, after ${stop} matches`));
      }
      await phone.tap('Go Hooping', 'Start');
      rows.push(await census(phone, 'In a match of two'));
      printTable('Memory (target: within 2% from the 100th match to the 200th)', [
        ['', 'Heap', 'DOM nodes', 'Listeners', 'Players'],
        ...rows,
      ]);
    },
    { reducedMotion: 'reduce' },
  );
}
