import { expect } from '@playwright/test';
import { backupText } from './matches';

/** Longer than the 350 ms for which a new screen ignores a second tap. */
export const PAUSE = 400;

/** Runs in the page. Chance comes from a queue that the test fills, and then from a seed. */
export function rigChance() {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return real(array);
    const [next, ...rest] = JSON.parse(sessionStorage.rigged ?? '[]');
    sessionStorage.rigged = JSON.stringify(rest);
    sessionStorage.seed = (Math.imul(sessionStorage.seed ?? 1, 1664525) + 1013904223) >>> 0;
    array[0] = next ?? sessionStorage.seed >>> 9;
    return array;
  };
}

export const startingWith = (name) =>
  typeof name === 'string'
    ? new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}($|[,:])`)
    : name;

/** A player's hands and eyes: controls are found by their accessible names. */
export class Phone {
  constructor(page, origin) {
    this.page = page;
    this.origin = origin;
  }

  static async pickUp(page, origin, { clock = true } = {}) {
    await page.addInitScript(`(${rigChance})()`);
    if (clock) await page.clock.install();
    return Object.assign(new Phone(page, origin), { hasClock: clock });
  }

  wait(milliseconds = PAUSE) {
    return this.hasClock
      ? this.page.clock.fastForward(milliseconds)
      : this.page.waitForTimeout(milliseconds);
  }

  /** The heading takes the focus when a page has come to life. */
  async awake() {
    await this.page.locator('h1[tabindex]').waitFor({ state: 'attached' });
  }

  async open(route = '') {
    await this.page.goto(`${this.origin}/${route}`);
    await this.awake();
  }

  /** Closes the app, opens it at home, and takes up the latest match. */
  async comeBack() {
    await this.open();
    await this.tap('Resume');
  }

  async reload() {
    await this.page.reload();
    await this.awake();
  }

  control(name) {
    const options = { name: startingWith(name) };
    return this.page
      .getByRole('button', options)
      .or(this.page.getByRole('link', options))
      .or(this.page.getByRole('radio', options));
  }

  heading(name) {
    return this.page.getByRole('heading', { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  get alert() {
    return this.page.getByRole('alert');
  }

  async tap(...names) {
    for (const name of names) {
      await this.control(name).first().waitFor();
      await this.wait();
      await this.control(name).first().tap();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.wait();
      await this.page.keyboard.press(key);
    }
  }

  fill(label, text) {
    return this.field(label).fill(text);
  }

  /** Waits for one of these states of a statechart, and names it. */
  async at(...steps) {
    const screen = this.page.locator(
      steps.map((step) => `[data-step=${step}]`).join(', ') || '[data-step]',
    );
    return screen.getAttribute('data-step');
  }

  leaves(step) {
    return this.page.locator(`[data-step=${step}]`).waitFor({ state: 'detached' });
  }

  async sees(text) {
    await expect(this.page.locator('#app')).toContainText(text);
  }

  evaluate(script, argument) {
    return this.page.evaluate(script, argument);
  }

  rig(numbers) {
    return this.evaluate((queue) => void (sessionStorage.rigged = JSON.stringify(queue)), numbers);
  }

  /** Makes the next Classic balls go as these marks say. */
  rigBalls(marks) {
    return this.rig([...marks.replaceAll(' ', '')].map((mark) => Number(mark !== '_')));
  }

  async signIn(name, statement) {
    await this.fill('Name', name);
    await this.fill('Winning statement', statement);
    await this.tap('Continue');
  }

  async restore(backup) {
    await this.open('settings/');
    await this.field('Import backup').setInputFiles({
      name: 'backup.json',
      mimeType: 'application/json',
      buffer: Buffer.from(backupText(backup)),
    });
    await this.tap('Import');
    await this.sees('Imported');
  }

  /** One round between two people, up to its reveal. */
  async round(first, second) {
    await this.tap(first, 'Ready', second);
    await this.at('draw', 'roundWon');
  }

  /** One Classic turn, up to its scorecard. */
  async turn(marks, rack = 5) {
    await this.at('askRack');
    if (marks) await this.rigBalls(marks);
    await this.tap(`Rack ${rack}`, 'Shoot all');
    await this.at('scorecard');
  }

  /** Everything in one of the database's stores. */
  stored(store = 'matches') {
    return this.evaluate(
      (name) =>
        new Promise((resolve, reject) => {
          const request = indexedDB.open('shoot');
          // Only the app may create it: an empty one would pass for version 1.
          request.onupgradeneeded = () => request.transaction.abort();
          request.onerror = (event) => {
            event.preventDefault();
            if (request.error.name === 'AbortError') resolve([]);
            else reject(request.error);
          };
          request.onsuccess = ({ target: { result: database } }) => {
            if (!database.objectStoreNames.contains(name)) resolve([]);
            else
              database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) =>
                resolve(target.result);
            database.close();
          };
        }),
      store,
    );
  }

  /**
   * Real touch events along a line. Their time stamps carry the speed, in pixels a millisecond, so
   * Playwright's clock, which overwrites them, must be off.
   */
  async flick({
    speed = 1.3,
    degrees = 0,
    length = 180,
    hertz = 60,
    ending = 'touchEnd',
    secondFinger = false,
    region = 'Shooting area',
  } = {}) {
    const area = await this.page.getByRole('region', { name: region }).boundingBox();
    const from = { id: 0, x: area.x + area.width / 2, y: area.y + area.height - 20 };
    const along = (gone) => ({
      id: 0,
      x: from.x + gone * Math.sin((degrees * Math.PI) / 180),
      y: from.y - gone * Math.cos((degrees * Math.PI) / 180),
    });
    const devtools = (this.devtools ??= await this.page.context().newCDPSession(this.page));
    const start = Date.now();
    const touch = (type, gone, touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: (start + gone / speed) / 1000,
      });
    const others = secondFinger ? [{ x: from.x + 60, y: from.y - 10, id: 1 }] : [];

    await touch('touchStart', 0, [from]);
    if (secondFinger) await touch('touchStart', 0, [from, ...others]);
    for (let gone = 0; gone < length;) {
      gone = Math.min(length, gone + (speed * 1000) / hertz);
      await touch('touchMove', gone, [along(gone), ...others]);
    }
    await touch(ending, length, []);
  }
}
