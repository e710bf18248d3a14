import { ALICE, backupText, BOB, duel, history, hoops, turnScoring } from '../support/matches';
import { Phone } from '../support/phone';
import { expect, finishDuel, startDuel, test } from '../support/test';

const namesIn = async (phone) => (await phone.stored('profiles')).map(({ name }) => name).sort();

async function secondTab(phone) {
  const page = await phone.page.context().newPage();
  return Object.assign(new Phone(page, phone.origin), { hasClock: phone.hasClock });
}

/** Runs in the page. Once `localStorage.slow` is set, each request takes 3 ms. */
function slowStorage() {
  for (const method of ['get', 'put', 'delete']) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...request) {
      const until = performance.now() + (localStorage.slow ? 3 : 0);
      while (performance.now() < until);
      return real.apply(this, request);
    };
  }
  new MutationObserver(() => {
    if (document.body?.textContent.includes('not being saved')) localStorage.troubled = true;
  }).observe(document, { subtree: true, childList: true });
}

test.describe(() => {
  test.use({ skipsTime: false });

  test('on slow storage, no work on a long history holds up a move @full', async ({
    phone,
    context,
  }) => {
    await context.addInitScript(slowStorage);
    const matches = Array.from({ length: 600 }, () => hoops([BOB], turnScoring(20)));
    const game = await secondTab(phone);
    await game.open('hoops/');
    await game.tap('Start', 'Rack 1');
    await game.evaluate(() => (localStorage.slow = true));
    let balls = 0;
    async function shoot() {
      await game.tap('Shoot');
      await game.sees(`Ball ${++balls}`);
      expect(await game.evaluate(() => localStorage.troubled)).toBeUndefined();
    }

    await phone.open('settings/');
    await phone.fill('Or paste a backup', backupText({ profiles: [BOB], matches }));
    await phone.tap('Check pasted text', 'Import');
    await shoot();
    await phone.sees('Imported 1 player and 600 matches');
    await phone.tap('Export backup');
    await shoot();
    await phone.sees('Started a download');

    await phone.open(`players/?edit=${BOB.id}`);
    await phone.fill('Name', 'Rob');
    await phone.tap('Save');
    await shoot();
    await phone.tap('Edit Rob', 'Delete');
    await phone.sees('opponents keep');
    await phone.tap('Delete');
    await shoot();

    await phone.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('shoot').onsuccess = ({ target: { result: database } }) => {
            database.transaction('summaries', 'readwrite').objectStore('summaries').clear();
            resolve(database.close());
          };
        }),
    );
    await phone.tap('Home', 'History');
    await shoot();
    await expect.poll(async () => (await phone.stored('summaries')).length).toBe(601);
    await phone.sees('Rob scores 20');

    await phone.tap('Home', 'Settings', 'Erase everything', 'Erase');
    await phone.sees('has been erased');
    await startDuel(game);
    expect(await namesIn(game)).toEqual(['Alice', 'Bob']);
    expect(await game.evaluate(() => localStorage.troubled)).toBeUndefined();
  });
});

test('an import during which the app is closed leaves nothing behind', async ({ phone, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let count = 0;
    IDBObjectStore.prototype.put = function (record) {
      // The transaction never ends, as if the page had been frozen and then closed.
      const spin = () => (this.count().onsuccess = spin);
      if (this.name === 'matches' && ++count === 70) window.isFrozen = spin();
      return put.call(this, record);
    };
  });
  await phone.open('settings/');
  await phone.fill('Or paste a backup', backupText(history(80)));
  await phone.tap('Check pasted text', 'Import');
  await page.waitForFunction(() => window.isFrozen);
  await phone.open();
  await expect.poll(async () => [await phone.stored(), await namesIn(phone)]).toEqual([[], []]);
});

test('writes that are held until the app closes are stored at the next launch', async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await startDuel(phone);
  await finishDuel(phone);
  await phone.tap('Play again', 'Spock');
  await phone.at('handOver');
  await phone.sees('even if you close the app');
  await phone.reload();
  await phone.at('handOver');

  const next = await secondTab(phone);
  await page.close();
  await next.open();
  await expect
    .poll(async () => (await next.stored()).map(({ facts }) => facts.length))
    .toEqual([4, 1]);
  expect(await namesIn(next)).toEqual(['Alice', 'Bob']);
  await next.tap('Resume', 'Ready', 'Paper');
  await next.sees('Paper disproves Spock');
});

test('a match that outlives the database brings its players back, and no others are listed @full', async ({
  phone,
  page,
}) => {
  await phone.restore(history(1));
  await startDuel(phone);
  await phone.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('shoot').onsuccess = () => resolve())),
  );
  await finishDuel(phone);
  await phone.tap('Home', 'Players');
  await expect(page.getByRole('list', { name: 'Saved players' }).locator('strong')).toHaveText([
    'Bob',
    'Alice',
  ]);
  expect([await namesIn(phone), (await phone.stored()).length]).toEqual([['Alice', 'Bob'], 1]);
});

for (const hears of [true, false]) {
  test(`erased players do not come back from a tab that ${hears ? 'is awake' : 'was asleep'}`, async ({
    phone,
    page,
    context,
  }) => {
    await page.addInitScript((isAwake) => {
      if (!isAwake) Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (record) {
        if (!window.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
        return put.call(this, record);
      };
    }, hears);
    await startDuel(phone);
    await phone.sees('storage is full');
    const other = await secondTab(phone);
    await other.open('settings/');
    await other.tap('Erase everything', 'Erase');
    await other.sees('has been erased');

    await phone.evaluate(() => (window.hasRoom = true));
    if (!hears) await phone.tap('Rock');
    await context.clock.runFor(5000);
    await expect(page.getByText('not being saved')).toBeHidden();
    await phone.sees('cannot be opened');
    expect([await namesIn(phone), await phone.stored()]).toEqual([[], []]);
  });
}

test('a failed read does not pass for an empty one @full', async ({ phone, page }) => {
  await phone.restore({ profiles: [BOB, ALICE], matches: [duel([BOB, ALICE], '12 12')] });
  await page.addInitScript(() => {
    for (const { prototype } of [IDBIndex, IDBObjectStore]) {
      const { getAll } = prototype;
      prototype.getAll = function (...query) {
        if (!sessionStorage.failing?.includes(this.name)) return getAll.apply(this, query);
        throw new DOMException('No', 'NotReadableError');
      };
    }
  });
  for (const [failing, route] of [
    ['lists profiles', 'players/'],
    ['lists', `players/?player=${BOB.id}`],
    ['lists', 'history/'],
  ]) {
    await phone.evaluate((names) => (sessionStorage.failing = names), failing);
    await phone.open(route);
    await phone.sees('cannot be read just now');
    await expect(page.getByText(/Nobody yet|No finished matches/)).toHaveCount(0);
  }
  await phone.evaluate(() => delete sessionStorage.failing);
  await page.clock.runFor(2500);
  await phone.sees('Alice wins');
});

test('an import joins a player who was deleted and added again, from the text now in the box @full', async ({
  phone,
}) => {
  const backup = { profiles: [BOB, ALICE], matches: [duel([BOB, ALICE], '21 21')] };
  await phone.restore(backup);
  await phone.open(`players/?edit=${BOB.id}`);
  await phone.tap('Delete');
  await phone.sees('opponents keep');
  await phone.tap('Delete', 'Add player');
  await phone.fill('Name', 'Bob');
  await phone.tap('Too easy!', 'Save', 'Home', 'Settings');
  await phone.fill('Or paste a backup', backupText(backup));
  await phone.tap('Check pasted text');
  await phone.sees('their matches join those of Bob');
  await phone.tap('Import');
  await phone.sees('Imported');
  await phone.tap('Home', 'Players', /^Bob /);
  await phone.sees(/Against Alice\s*1 – 0/);
});

test('Settings says nothing that has stopped being true', async ({ phone, page }) => {
  await phone.open('settings/');
  await phone.tap('Erase everything', 'Erase');
  await phone.fill('Or paste a backup', backupText(history(3)));
  await phone.tap('Check pasted text');
  await phone.sees('3 matches');
  await phone.fill('Or paste a backup', backupText(history(1)));
  await expect(phone.control('Import')).toHaveCount(0);
  await phone.tap('Check pasted text', 'Import');
  await phone.sees('Imported 3 players and 1 match');
  await expect(page.getByText('has been erased')).toHaveCount(0);
});

test('the Mind reader forgets matches that the clock has been set back from @full', async ({
  phone,
  page,
}) => {
  const reader = {
    kind: 'computer',
    level: 'mindReader',
    name: 'Computer',
    statement: 'Ha',
    avatar: 'robot',
  };
  await phone.restore({
    profiles: [BOB],
    matches: Array.from({ length: 12 }, () => duel([BOB, reader], '12 12')),
  });
  await page.clock.setSystemTime('2020-01-01');
  await phone.open(`players/?player=${BOB.id}`);
  await phone.tap('Make the Mind reader forget');
  await phone.sees('Forgotten');
  await phone.open('rpssl/');
  // Left to chance, this is scissors.
  await phone.rig([2 ** 31]);
  await phone.tap('Player vs. Computer', 'Mind reader', 'Three rounds', 'Bob', 'Rock');
  await expect(phone.heading('Bob wins the round')).toBeVisible();
});
