import { expect, test } from '@playwright/test';
import { aptInstall, onPath } from '../../scripts/browsers.js';

const PACKAGES = 'webkit2gtk-driver xvfb xauth dbus-x11 firefox-esr';

const areHere = () =>
  Boolean(
    onPath('WebKitWebDriver') &&
    onPath('xvfb-run') &&
    (process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox')),
  );

test('WebKit and Firefox are installed', () => {
  test.setTimeout(400_000);
  if (!areHere()) aptInstall(PACKAGES);
  expect(
    areHere(),
    `These tests need the Debian packages ${PACKAGES}, which could not be installed.`,
  ).toBe(true);
});
