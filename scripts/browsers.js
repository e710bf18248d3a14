import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './dependencies.js';

/** These keep Chromium from calling home while it is tested. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** The layout tests measure text in these. They have every script but Japanese and Chinese. */
const FONTS = ['fonts-noto-color-emoji', 'fonts-noto-core'];

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs Debian packages, where that is possible without asking for a password. */
function aptInstall(packages) {
  if (!onPath('apt-get')) return false;
  const sudo = process.getuid() === 0 ? '' : 'sudo -n ';
  console.log(`Installing ${packages}`);
  const install = `env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages}`;
  return succeeds(`${sudo}apt-get update -qq && ${sudo}${install}`, {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

async function findChromium() {
  const { chromium } = await import('playwright');
  const usual = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ];
  return (
    process.env.CHROMIUM_PATH ||
    (onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ??
      usual.find(existsSync))
  );
}

/** Playwright's launch options for a Chromium that is here already, or else newly installed. */
export async function chromiumOptions(...args) {
  if (!(await findChromium()) && !aptInstall(`chromium ${FONTS.join(' ')}`))
    succeeds('playwright install chromium');
  const executablePath = await findChromium();
  if (executablePath && existsSync(executablePath))
    return { executablePath, args: [...QUIET, ...args] };
  console.error(
    executablePath
      ? `CHROMIUM_PATH names ${executablePath}, which does not exist.`
      : 'No Chromium was found, and none could be installed. Install Chrome or Chromium, or set CHROMIUM_PATH to one.',
  );
  process.exit(1);
}

/** On Debian and its kin, installs the fonts. Those for Japanese and Chinese are 57 MB. */
export function ensureFonts({ everyScript }) {
  const packages = [...FONTS, ...(everyScript ? ['fonts-noto-cjk'] : [])].join(' ');
  if (!onPath('dpkg') || succeeds(`dpkg -s ${packages}`, { stdio: 'ignore' })) return;
  if (!aptInstall(packages)) console.warn(`Without ${packages}, text may be measured wrongly.`);
}

/** Chromium without its windows. A test costs it about half the time. */
const SHELL = 'chromium-headless-shell';

export function installShell() {
  if (!process.env.CHROMIUM_PATH && !onPath(SHELL)) aptInstall(SHELL);
}

/** As `chromiumOptions`, with the lighter Chromium where that is here. It cannot install an app. */
export async function lightChromiumOptions(...args) {
  const options = await chromiumOptions(...args);
  const shell = !process.env.CHROMIUM_PATH && onPath(SHELL);
  return shell ? { ...options, executablePath: shell } : options;
}

const ENGINE_PACKAGES = 'webkit2gtk-driver xvfb xauth dbus-x11 firefox-esr';

export const findFirefox = () => process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox');

/** Installs WebKit and Firefox, unless they are here. */
export function ensureEngines() {
  const areHere = () => onPath('WebKitWebDriver') && onPath('xvfb-run') && findFirefox();
  if (areHere() || (aptInstall(ENGINE_PACKAGES) && areHere())) return;
  console.error(
    `The tests in WebKit and Firefox need the Debian packages ${ENGINE_PACKAGES}, which could not be installed.`,
  );
  process.exit(1);
}
