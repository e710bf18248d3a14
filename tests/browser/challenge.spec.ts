import { dayOf } from '$lib/core/day';
import { turnMatchOf } from '$lib/modes/daily/rules/daily';
import { routeFrom, skillBalls, turnAlone } from '../support/challenges';
import { ALICE, BOB, matchOf, ZOE } from '../support/matches';
import { Phone } from '../support/phone';
import { expect, test } from '../support/test';

async function linkFrom(phone, control) {
  await phone.tap(control);
  return phone.field('Link to send').inputValue();
}

/** Stops the meter as soon as it has started, which is far too soft. */
async function miss(phone, balls) {
  for (let ball = 0; ball < balls; ball++) {
    await phone.at('ready');
    await phone.wait();
    await phone.control('Shoot').dblclick();
  }
}

test('two phones play a challenge there and back, and one is offline', async ({
  phone: alice,
  browser,
  server,
}) => {
  test.slow();
  const sent = turnAlone(ALICE, 'OOOOO');
  await alice.restore({ profiles: [ALICE], matches: [sent] });
  await alice.open(`history/?match=${sent.id}`);
  const link = await linkFrom(alice, 'Challenge a friend');

  const context = await browser.newContext({ serviceWorkers: 'allow' });
  const bob = await Phone.pickUp(await context.newPage(), server.origin);
  await bob.open();
  await bob.sees('Ready to play offline');
  await context.setOffline(true);
  await bob.page.goto(link);
  await expect(bob.heading('Alice scores 6')).toBeVisible();
  await bob.reload();
  await bob.at('invitation');
  expect([await bob.stored(), await bob.stored('profiles')]).toEqual([[], []]);

  await bob.tap('Accept');
  await bob.signIn(BOB.name, BOB.statement);
  await bob.tap('Save');
  await miss(bob, 2);
  await expect.poll(async () => (await bob.stored())[0].facts).toHaveLength(7);
  await bob.page.goto(link);
  await miss(bob, 3);
  await bob.tap('Continue');
  await expect(bob.heading('Alice wins')).toBeVisible();
  await bob.sees(ALICE.statement);
  const back = await linkFrom(bob, 'Send it back');
  expect(await bob.stored()).toHaveLength(1);
  await context.close();

  await alice.open('rules/');
  await alice.tap('Open a challenge');
  await alice.fill('Paste the link, or the whole message', `Ouch!\n${back}. Again?`);
  await alice.tap('Continue', 'Accept', 'Save');
  await alice.sees('Alice leads');
  await alice.page.goto(back);
  await alice.sees('Alice leads');
  expect(await alice.stored()).toHaveLength(2);
});

test('a link survives the phone’s Back, and a new one takes its place', async ({ phone, page }) => {
  const route = routeFrom(turnAlone(ALICE));
  await phone.open(route.slice(0, -12));
  await expect(phone.alert).toContainText('cut short');
  await phone.open(route);
  await phone.tap('Accept');
  await phone.at('askName');
  await page.goBack();
  await expect(phone.heading('Alice scores 3')).toBeVisible();
  await phone.tap('Accept');
  await phone.at('askName');
  await phone.open(routeFrom(turnAlone(ZOE, 'O____')));
  await expect(phone.heading(`${ZOE.name} scores 1`)).toBeVisible();
  await phone.reload();
  await expect(phone.heading(`${ZOE.name} scores 1`)).toBeVisible();
});

test('a challenge from today’s Daily is the friend’s try @full', async ({ phone }) => {
  const noon = new Date(2027, 0, 5, 12);
  await phone.page.clock.setSystemTime(noon);
  const daily = matchOf('daily', { day: dayOf(+noon) }, [ALICE], skillBalls('OOOOOOOOOO'));
  await phone.open(routeFrom(turnMatchOf(daily)));
  await phone.tap('Accept');
  await phone.signIn(BOB.name, '');
  await phone.tap('Not now');
  await miss(phone, 10);
  await phone.tap('Continue', 'Home');
  await phone.sees('Scored 0');
  await phone.tap('Daily #12');
  await phone.sees('It went to a friend’s challenge');
  expect(await phone.stored('tries')).toMatchObject([{ name: 'Bob', day: '2027-01-05' }]);
});
