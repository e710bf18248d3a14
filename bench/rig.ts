// What the browser benchmarks share: a slowed phone, and a hand that works inside the page.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { chromiumOptions } from '../scripts/browsers.js';
import { pageAddresses } from '../scripts/routes.js';
import { Phone } from '../tests/support/phone';
import { startServer } from '../tests/support/test';

export const ROUTES = pageAddresses().map((address) => address.slice('./'.length));

const SLOWDOWN = 4;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page, so that no time is spent on the way to the browser and back. */
function installHand() {
  window.until = (test) =>
    new Promise((resolve) => {
      const look = () => {
        const found = test();
        if (!found) return;
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      look();
    });
  window.shown = (selector) => window.until(() => document.querySelector(selector));
  window.control = (name) =>
    [...document.querySelectorAll('a, button')].find((each) =>
      (each.ariaLabel ?? each.textContent).trim().startsWith(name),
    );
  window.press = async (name) => (await window.until(() => window.control(name))).click();
  window.painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => (port1.close(), resolve(performance.now()));
        port2.postMessage(0);
      }),
    );

  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { hadRecentInput, value } of list.getEntries())
      window.shift += hadRecentInput ? 0 : value;
  }).observe({ type: 'layout-shift' });
}

async function serveBuild({ name, folder }) {
  const has = (route) => existsSync(`${folder}/${route}index.html`);
  return { name, has, ...(await startServer(folder)) };
}

/** `other` is a build to compare with. In `builds`, it comes after this one. */
export async function startRig(other) {
  const browser = await chromium.launch(await chromiumOptions());
  const builds = await Promise.all(
    [{ name: 'This build', folder: 'build' }, ...(other ? [other] : [])].map(serveBuild),
  );
  const [server] = builds;

  /** Lends a phone that has never seen the app. */
  async function withPhone(
    use,
    { reducedMotion = 'no-preference', deviceScaleFactor = 2, origin = server.origin } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor,
      hasTouch: true,
      isMobile: true,
      reducedMotion,
    });
    context.setDefaultTimeout(300_000);
    // tsx wraps named functions in __name, and they reach the page as text.
    await context.addInitScript(`window.__name = (named) => named; (${installHand})()`);
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const phone = Object.assign(await Phone.pickUp(page, origin, { clock: false }), {
      devtools,
      slowDown: () => devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN }),
      /** A slowed page keeps a core busy, so a phone that waits its turn is let go. */
      async slowly(work) {
        await phone.slowDown();
        const result = await work();
        await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
        await page.goto('about:blank');
        return result;
      },
      async slowNetwork() {
        await devtools.send('Network.enable');
        await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      },
      installed: () =>
        page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated'),
      async heap() {
        await devtools.send('HeapProfiler.collectGarbage');
        return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
      },
    });
    try {
      return await use(phone);
    } finally {
      await context.close();
    }
  }

  /** Lends a phone for each of the options, all at once. */
  const withPhones = (list, use, phones = []) =>
    phones.length === list.length
      ? use(phones)
      : withPhone((phone) => withPhones(list, use, [...phones, phone]), list[phones.length]);

  return {
    withPhone,
    withPhones,
    builds,
    origin: server.origin,
    version: browser.version(),
    stop: () => Promise.all([browser.close(), ...builds.map((build) => build.stop())]),
  };
}
