import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { backupText } from './matches';
import { PAUSE, Phone, rigChance, startingWith } from './phone';

/** Runs in the page. Scrolls to the control with this name, and gives its middle. */
function locate(pattern) {
  const nameOf = (control) => {
    const label = document.getElementById(control.getAttribute('aria-labelledby')) ?? control;
    const shown = label.cloneNode(true);
    shown.querySelectorAll('[aria-hidden]').forEach((hidden) => hidden.remove());
    return (control.getAttribute('aria-label') ?? shown.textContent).replace(/\s+/g, ' ').trim();
  };
  const control = [...document.querySelectorAll('a, button, [type=radio]')].find(
    (each) =>
      new RegExp(pattern).test(nameOf(each)) && getComputedStyle(each).visibility === 'visible',
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** A `Phone` on one of the `ENGINES`. It has no clock to skip, so it waits in earnest. */
export class RemotePhone extends Phone {
  constructor(engine, origin) {
    super(undefined, origin);
    this.engine = engine;
  }

  evaluate(script, argument) {
    return this.engine.evaluate(script, argument);
  }

  wait(milliseconds = PAUSE) {
    return sleep(milliseconds);
  }

  async until(script, argument) {
    let found;
    await expect
      .poll(async () => (found = await this.evaluate(script, argument)), {
        message: `Waiting for ${argument}`,
        timeout: 60_000,
        intervals: [50],
      })
      .toBeTruthy();
    return found;
  }

  async awake() {
    await this.until(() => !!document.querySelector('h1[tabindex]'));
    await this.evaluate(rigChance);
    await this.evaluate(() => {
      const step = () => document.querySelector('[data-step]')?.dataset.step ?? location.pathname;
      const note = (text) =>
        (sessionStorage.errors = `${sessionStorage.errors ?? ''}${step()}: ${text}\n`);
      addEventListener('error', ({ message }) => note(message));
      addEventListener('unhandledrejection', ({ reason }) => note(reason));
      addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
        note(violatedDirective),
      );
    });
  }

  async open(route = '') {
    await this.engine.goto(`${this.origin}/${route}`);
    await this.awake();
  }

  async reload() {
    await this.engine.reload();
    await this.awake();
  }

  async tap(...names) {
    for (const name of names) {
      const { source } = startingWith(name);
      await this.until(locate, source);
      await this.wait();
      await this.engine.click(...(await this.until(locate, source)));
    }
  }

  async press(key) {
    await this.wait();
    await this.engine.press(key);
  }

  fill(label, text) {
    return this.until(
      ([wanted, value]) => {
        const field = [...document.querySelectorAll('label')].find(
          (each) => each.textContent.trim() === wanted,
        )?.control;
        return (
          field &&
          Object.assign(field, { value }).dispatchEvent(new Event('input', { bubbles: true }))
        );
      },
      [label, text],
    );
  }

  at(...steps) {
    return this.until(
      (wanted) => wanted.find((step) => document.querySelector(`[data-step=${step}]`)),
      steps,
    );
  }

  leaves(step) {
    return this.until((left) => !document.querySelector(`[data-step=${left}]`), step);
  }

  sees(text) {
    return this.until(
      (wanted) => document.querySelector('#app').textContent.replace(/\s+/g, ' ').includes(wanted),
      text,
    );
  }

  async restore(backup) {
    await this.open('settings/');
    await this.until((text) => {
      const [field, chosen] = [document.querySelector('[type=file]'), new DataTransfer()];
      chosen.items.add(new File([text], 'backup.json'));
      return (
        field &&
        Object.assign(field, { files: chosen.files }).dispatchEvent(
          new Event('change', { bubbles: true }),
        )
      );
    }, backupText(backup));
    await this.tap('Import');
    await this.sees('Imported');
  }
}
