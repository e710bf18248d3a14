// The Daily as it runs: its statechart, the runtime and the database, with a clock to set.
import '../support/database';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { dayOf } from '$lib/core/day';
import { range } from '$lib/core/lists';
import { unwrap } from '$lib/core/result';
import { identityOf, seatOf } from '$lib/core/seat';
import { lateMatch } from '$lib/games/hoops/machines/late';
import { dailyMachine } from '$lib/modes/daily/machines/route-machine';
import { scoresOf, streakOf, tableOf } from '$lib/modes/daily/rules/days';
import { lastShooter } from '$lib/modes/daily/rules/shooter';
import { csvOf } from '$lib/modes/daily/rules/csv';
import { dailyRecord } from '$lib/modes/daily/rules/record';
import { services } from '$lib/pages/play/services';
import { chainOf } from '$lib/runtime/chain';
import { Runtime } from '$lib/runtime/runtime';
import { collectBackup } from '$lib/storage/backup/export';
import { makeBackupText, parseBackup } from '$lib/storage/backup/format';
import { importBackup } from '$lib/storage/backup/import';
import { withDatabase } from '$lib/storage/connection';
import { eraseEverything } from '$lib/storage/erase';
import { discardMatch } from '$lib/storage/matches';
import { reloadProfiles, savedProfiles, saveProfile } from '$lib/storage/profiles.svelte';
import { storageReady } from '$lib/storage/ready';
import { dailiesOf, dailiesOn } from '$lib/storage/tries';
import { dailyOf, FIRST_DAY } from '../support/dailies';
import { ALICE, BOB, guests } from '../support/matches';

const MISS = { flick: { power: 0.9, direction: 10 } };
const leafOf = (value) => (typeof value === 'string' ? value : leafOf(Object.values(value)[0]));
const stored = () => withDatabase((database) => database.getAll('matches'));

let now;
const tabs = [];

function setClock(time, zone = 'UTC') {
  vi.stubEnv('TZ', zone);
  now = Date.parse(time);
}

/** Opens /daily in a tab. Each of its moves waits until the screen for it is drawn. */
async function openTab(lastTable = [seatOf(BOB)], query = {}) {
  let root;
  let onDraw;
  const drawn = () => new Promise((resolve) => (onDraw = resolve));
  const screens = async (actor) => {
    root = actor;
    const step = leafOf(chainOf(actor)[0].getSnapshot().value);
    return ['finding', 'fetching'].includes(step) ? undefined : { step };
  };
  const runtime = new Runtime({
    play: { game: 'daily', machine: dailyMachine, screens },
    services: { ...services, now: () => now, lastTable: () => lastTable },
    display: {
      draw: async ({ scene }) => onDraw(scene.step),
      goHome: () => onDraw('home'),
      refuse: ({ code }) => onDraw(code),
      fail: (error) => onDraw(Promise.reject(error)),
    },
  });
  const first = drawn();
  runtime.open(new URLSearchParams(query));
  const tab = {
    step: await first,
    get context() {
      return root.getSnapshot().context;
    },
    async send(type, payload = {}) {
      const next = drawn();
      const taker = chainOf(root).find((actor) => actor.getSnapshot().can({ type, ...payload }));
      if (!taker) return 'ignored';
      taker.send({ type, ...payload });
      return (tab.step = await next);
    },
    async shoot(count) {
      for (let ball = 0; ball < count; ball++) await tab.send('SHOOT', MISS);
      return tab.step === 'landing' ? tab.send('LANDED') : tab.step;
    },
    close: () => runtime.close(),
  };
  tabs.push(tab);
  return tab;
}

async function playToday(seat = seatOf(BOB)) {
  const tab = await openTab([seat]);
  expect([tab.step, await tab.shoot(10)]).toEqual(['ready', 'dayResult']);
  return tab;
}

const scores = async (seat) => scoresOf((await dailiesOf(seat)).items, identityOf(seat));
const daysPlayed = async (seat = seatOf(BOB)) => [...(await scores(seat)).keys()].sort();
const streak = async (seat = seatOf(BOB)) => streakOf(await scores(seat), dayOf(now));

async function erase() {
  for (const tab of tabs.splice(0)) tab.close();
  await eraseEverything();
  await reloadProfiles();
}

beforeAll(() => Promise.all([storageReady(), lateMatch.preload()]));
beforeEach(async () => {
  await erase();
  await saveProfile(BOB);
  setClock('2027-01-05T12:00Z');
});
afterEach(() => vi.unstubAllEnvs());

describe('one scored try', () => {
  it('is not used by a look at the court, or by a warm-up', async () => {
    const tab = await openTab();
    await tab.send('WARM_UP');
    expect([await tab.shoot(3), await stored()]).toEqual(['ready', []]);
    await tab.shoot(1);
    const [{ facts }] = await stored();
    expect(facts.map(({ type }) => type)).toEqual([
      'warmUp',
      ...Array(3).fill('warmUpShot'),
      'ball',
    ]);
  });

  it('resumes at every ball, and ends on its result', async () => {
    for (const shot of range(10)) {
      const tab = await openTab();
      expect([tab.step, tab.context.match.facts.length]).toEqual(['ready', shot]);
      await tab.send('SHOOT', MISS);
      tab.close();
    }
    expect((await openTab()).step).toBe('dayResult');
    expect(await stored()).toHaveLength(1);
  });

  it('stays used when it is abandoned', async () => {
    const tab = await openTab();
    await tab.shoot(1);
    await tab.send('ASK_ABANDON');
    expect(await tab.send('ABANDON')).toBe('home');
    await expect.poll(stored).toEqual([]);
    expect((await openTab()).step).toBe('tryUsed');
  });

  it('stays used when it is deleted', async () => {
    await discardMatch((await playToday()).context.match.id);
    expect([(await openTab()).step, await streak()]).toEqual(['tryUsed', 0]);
  });

  it('goes to the first of two tabs to shoot, and the other takes that up', async () => {
    const [first, second] = [await openTab(), await openTab()];
    await first.shoot(3);
    expect(await second.shoot(1)).toBe('ready');
    expect(second.context.match).toMatchObject({
      id: first.context.match.id,
      facts: { length: 3 },
    });
    expect(await stored()).toHaveLength(1);
  });

  it('is followed by practice, which counts in no record', async () => {
    const tab = await playToday();
    expect([await tab.send('PLAY'), await tab.shoot(10)]).toEqual(['ready', 'dayResult']);
    const practice = tab.context.match;
    expect(dailyRecord.boutsOf(practice)).toEqual([]);
    expect(csvOf(practice).format).toBe('Daily #12 practice');
    expect((await dailiesOf(seatOf(BOB))).items).toHaveLength(1);
    expect((await openTab()).context.match.settings).toEqual({ day: '2027-01-05' });
  });

  it('comes back from a backup, with the streak, though it was abandoned', async () => {
    for (const day of ['03', '04']) {
      setClock(`2027-01-${day}T12:00Z`);
      await playToday();
    }
    setClock('2027-01-05T12:00Z');
    const tab = await openTab();
    await tab.shoot(1);
    await discardMatch(tab.context.match.id);
    const text = makeBackupText((await collectBackup()).backup);

    await erase();
    expect((await openTab()).step).toBe('ready');
    await saveProfile({ ...BOB, id: 'bob-on-this-phone' });
    unwrap(await importBackup(unwrap(parseBackup(text))));
    await reloadProfiles();
    const bob = seatOf(savedProfiles()[0]);
    expect([(await openTab([bob])).step, await streak(bob)]).toEqual(['tryUsed', 2]);
    setClock('2027-01-04T12:00Z');
    expect((await openTab([bob])).step).toBe('dayResult');
  });

  it.each([{}, [{ id: 'a', day: '2027-02-30', key: '', name: 'Cy' }]])(
    'is not read from a backup that has %j for its tries',
    (tries) => {
      const backup = { format: 'shoot-backup', version: 2, profiles: [], matches: [], tries };
      expect(parseBackup(JSON.stringify(backup)).problem).toEqual({ code: 'badTries' });
    },
  );
});

describe('who plays', () => {
  it.each([
    ['nobody', [], 'Player 1'],
    ['a computer and a guest', [{ kind: 'computer', name: 'Computer' }, guests(2)[1]], 'Player 2'],
    ['a guest and two players', [...guests(1), seatOf(ALICE), seatOf(BOB)], 'Alice'],
  ])('after %s', (_, table, name) => expect(lastShooter(table).name).toBe(name));

  it('passes on to a new guest, a new player, and one who has played', async () => {
    const tab = await playToday(guests(1)[0]);
    await tab.send('PASS_ON');
    expect(await tab.send('BACK')).toBe('dayResult');
    for (const [type, persona] of [['SEAT_GUEST'], ['SIGN_IN', { ...ALICE, statement: '' }]]) {
      await tab.send('PASS_ON');
      expect([await tab.send(type, { persona }), await tab.shoot(10)]).toEqual([
        'ready',
        'dayResult',
      ]);
    }
    await tab.send('PLAY');
    await tab.send('PASS_ON');
    expect(await tab.send('JOIN', { persona: ALICE })).toBe('dayResult');
    const table = tableOf((await dailiesOn('2027-01-05')).items, '2027-01-05');
    expect(table.map(({ name }) => name).sort()).toEqual(['Alice', 'Player 1', 'Player 2']);
  });

  it('cannot change after the first ball', async () => {
    const tab = await openTab();
    await tab.shoot(1);
    expect(await tab.send('PASS_ON')).toBe('ignored');
  });

  it('is a guest who keeps the streak, and the used try, on becoming a player', async () => {
    const [guest] = guests(1);
    await playToday(guest);
    setClock('2027-01-06T12:00Z');
    const tab = await playToday(guest);
    await tab.send('TAKE_OFFER', { offer: { kind: 'saveGuest' } });
    await tab.send('SAVE', { text: 'Cy' });
    await tab.send('BACK');
    const cy = tab.context.shooter;
    expect([cy.kind, await streak(cy), await streak(guest)]).toEqual(['profile', 2, 0]);
    expect((await openTab([cy])).step).toBe('dayResult');
  });

  it('is one person', () => {
    const match = { ...dailyOf(BOB, FIRST_DAY, 'O'), players: guests(2) };
    expect(dailyRecord.parse(match).problem.code).toBe('playerCount');
  });
});

describe('the day', () => {
  it('is fixed by the first ball, for a try from 23:59 to 00:01', async () => {
    setClock('2027-01-05T23:59Z');
    const begun = await openTab();
    await begun.shoot(4);
    setClock('2027-01-06T00:01Z');
    expect(await begun.send('NEW_DAY')).toBe('ignored');
    begun.close();
    const resumed = await openTab([], { match: begun.context.match.id });
    await resumed.shoot(6);
    expect([await daysPlayed(), await streak()]).toEqual([['2027-01-05'], 1]);

    await resumed.send('PLAY');
    expect(resumed.context.match.settings).toEqual({ day: '2027-01-06' });
    await resumed.shoot(10);
    expect(await streak()).toBe(2);
  });

  it('turns over on a court that was left open past midnight', async () => {
    const tab = await openTab();
    expect(await tab.send('NEW_DAY')).toBe('ignored');
    setClock('2027-01-06T07:00Z');
    await tab.send('NEW_DAY');
    await tab.shoot(10);
    expect(await daysPlayed()).toEqual(['2027-01-06']);
  });

  it.each([
    ['a day of 23 hours', 'America/New_York', '2027-03-14T00:01-05:00', '2027-03-14T23:59-04:00'],
    ['a day of 25 hours', 'America/New_York', '2027-11-07T00:01-04:00', '2027-11-07T23:59-05:00'],
    ['the first zone', 'Pacific/Kiritimati', '2027-01-05T00:01+14:00', '2027-01-05T23:59+14:00'],
    ['the last zone', 'Pacific/Pago_Pago', '2027-01-05T00:01-11:00', '2027-01-05T23:59-11:00'],
  ])('has one try from its first minute to its last, in %s', async (_, zone, first, last) => {
    setClock(first, zone);
    await playToday();
    setClock(last, zone);
    expect([(await openTab()).step, await daysPlayed()]).toEqual([
      'dayResult',
      [first.slice(0, 10)],
    ]);
    now += 60_000;
    await playToday();
    expect(await streak()).toBe(2);
  });

  it('has no second try when a flight east brings it round again', async () => {
    setClock('2027-01-05T09:00+13:00', 'Pacific/Auckland');
    await playToday();
    setClock('2027-01-05T20:00-10:00', 'Pacific/Honolulu');
    expect([(await openTab()).step, await streak()]).toEqual(['dayResult', 1]);
  });

  it('breaks no streak when a flight west skips it', async () => {
    setClock('2027-01-05T22:00-10:00', 'Pacific/Honolulu');
    await playToday();
    setClock('2027-01-07T08:00+13:00', 'Pacific/Auckland');
    await playToday();
    expect([await daysPlayed(), await streak()]).toEqual([['2027-01-05', '2027-01-07'], 2]);
  });

  it('has no second try, and loses no streak, when the clock is set back', async () => {
    await playToday();
    setClock('2027-01-06T12:00Z');
    await playToday();
    setClock('2027-01-05T08:00Z');
    const tab = await openTab();
    expect([tab.step, tab.context.day, await streak()]).toEqual(['dayResult', '2027-01-05', 2]);
  });
});
