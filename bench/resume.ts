// How soon a resumed match answers a tap, once the app is installed.
import { startDuel, startServer } from '../tests/support/test';
import { bareApp } from './baselines';
import { median, milliseconds, printTable, takeTurns } from './report';

const ROUNDS = 11;

/** `prepare` leaves a phone on the page to reopen. There, `control` is tapped until `answer` shows. */
const MATCHES = {
  'A hand-over': {
    async prepare(phone) {
      await startDuel(phone);
      await phone.tap('Rock');
      await phone.at('handOver');
    },
    control: 'Ready',
    answer: '[data-step=pick]',
  },
  'The arena': {
    async prepare(phone) {
      await phone.open('hoops/');
      await phone.tap('Start', 'Rack 1', 'Shoot', 'Shoot');
    },
    control: 'Abandon match',
    answer: '[data-step=confirmAbandon]',
  },
};

const BUTTON = {
  prepare: (phone) => phone.page.goto(phone.origin),
  control: 'Tap',
  answer: '[data-taps]:not([data-taps="0"])',
};

/** Runs in the page from its start, and notes when the answer is painted. */
function tapUntilAnswered([control, answer]) {
  const tapping = setInterval(() => window.control(control)?.click(), 10);
  window.answered = window.shown(answer).then(() => (clearInterval(tapping), window.painted()));
}

async function install(phone, { prepare, control, answer }) {
  await prepare(phone);
  await phone.installed();
  const address = phone.page.url();
  await phone.page.goto('about:blank');
  await phone.page.addInitScript(tapUntilAnswered, [control, answer]);
  return { phone, address };
}

const reopen = ({ phone, address }) =>
  phone.slowly(async () => {
    await phone.page.goto(address, { waitUntil: 'commit' });
    return phone.evaluate(() => window.answered);
  });

export async function resume(rig) {
  const bare = await startServer(bareApp());
  const subjects = [
    { ...BUTTON, origin: bare.origin },
    ...Object.values(MATCHES).flatMap((match) =>
      rig.builds.map(({ origin }) => ({ ...match, origin })),
    ),
  ];
  const times = await rig.withPhones(subjects, async (phones) => {
    const installed = [];
    for (const [index, phone] of phones.entries())
      installed.push(await install(phone, subjects[index]));
    return takeTurns(ROUNDS, installed, reopen);
  });
  await bare.stop();

  const [baseline, ...medians] = times.map(median);
  const cells = medians.map(
    (time) => `${milliseconds(time)}, ${(time / baseline).toFixed(2)} times`,
  );
  printTable(
    `Installed, to a match that answers, against a bare SvelteKit page of ${milliseconds(baseline)} (target: 2 times)`,
    [
      ['', ...rig.builds.map(({ name }) => name)],
      ...Object.keys(MATCHES).map((name) => [name, ...cells.splice(0, rig.builds.length)]),
    ],
  );
}
