// WebKit and Firefox as Debian ships them, which Playwright cannot drive.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { globSync } from 'tinyglobby';
import { findFirefox } from '../../scripts/browsers.js';

/** A function, as text for the page. tsx wraps named functions in a `__name` that the page lacks. */
const sourceOf = (script) => `((__name) => (${script}))((named) => named)`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit() {
  const port = await freePort();
  // With no GPU, painting through Mesa's software driver crashes the page now and then.
  const env = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    { detached: true, stdio: 'ignore', env },
  );
  const stopDriver = () => process.kill(-driver.pid);

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    const [binary] = globSync('/usr/lib/*/webkit2gtk-*/MiniBrowser', { absolute: true })
      .sort()
      .reverse();
    const { sessionId } = await call('/session', {
      capabilities: {
        alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
      },
    });
    const command = (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest);
    await command('/window/rect', { width: 450, height: 900 });
    return {
      goto: (url) => command('/url', { url }),
      reload: () => command('/refresh', {}),
      evaluate: (script, argument = null) =>
        command('/execute/sync', {
          script: `return ${sourceOf(script)}(arguments[0])`,
          args: [argument],
        }),
      click: (x, y) =>
        command('/actions', {
          actions: [
            {
              type: 'pointer',
              id: 'mouse',
              actions: [
                { type: 'pointerMove', x, y },
                { type: 'pointerDown', button: 0 },
                { type: 'pointerUp', button: 0 },
              ],
            },
          ],
        }),
      press: (value) =>
        command('/actions', {
          actions: [
            {
              type: 'key',
              id: 'keys',
              actions: [
                { type: 'keyDown', value },
                { type: 'keyUp', value },
              ],
            },
          ],
        }),
      screenshot: async () => Buffer.from(await command('/screenshot'), 'base64'),
      close: () => command('', undefined, 'DELETE').finally(stopDriver),
    };
  } catch (error) {
    stopDriver();
    throw error;
  }
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 390, height: 844 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument = null) =>
      page.evaluate(`${sourceOf(script)}(${JSON.stringify(argument)})`),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const ENGINES = { webkit, firefox };
