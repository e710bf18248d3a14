// The walks on which taps are timed.
import { readFileSync } from 'node:fs';
import { FRIENDS, LEGS } from '../tests/support/tour';

const BACKUP = JSON.parse(readFileSync('tests/frozen/backup-1.json', 'utf8'));

/** These use only controls that every release has, so any commit can take them. */
export const BASIC_WALKS = [
  async function pages(phone) {
    await phone.tap('History', 'Home', 'Players', /^Bob/, 'Edit');
    await phone.open();
    await phone.tap('Rules', 'Home', 'Settings', 'Home');
  },

  async function hooping(phone) {
    await phone.tap('Go Hooping', 'One more', 'One fewer', 'Paste a list of names', 'Back');
    await phone.tap('Bob', 'Alice', 'Skill', 'Contest', 'One round', 'Classic', 'Start');
    await phone.tap('Rack 4', 'Shoot', 'Shoot', 'Shoot', 'Abandon match', 'Keep playing');
    await phone.tap('Withdraw', 'Keep playing', 'Shoot all');
    await phone.at('scorecard');
    await phone.tap('Continue', 'Rack 1', 'Shoot all');
    await phone.at('scorecard');
    await phone.tap(
      'Continue',
      'Play again',
      'Practice',
      'Back',
      'Skill',
      'Contest',
      'One more',
      'Start',
      'Rack 2',
    );
    await phone.tap('Shoot', 'Shoot', 'Pause');
  },

  async function throwing(phone) {
    await phone.tap('Rock Paper Scissors Spock Lizard', 'Player vs. Computer', 'Back');
    await phone.tap('Player vs. Player', 'Three rounds', 'Bob');
    await phone.sees('second');
    await phone.tap('Alice');
    for (const second of ['Rock', 'Paper', 'Paper']) {
      await phone.round('Rock', second);
      await phone.tap('Continue');
    }
    await phone.tap('Home', 'Rock Paper Scissors Spock Lizard', 'Tournament');
    await phone.tap('League', 'Start', 'Continue', 'Paper', 'Ready');
  },
].map((walk) => async (phone) => {
  await phone.restore(BACKUP);
  await phone.installed();
  await phone.open();
  await phone.startTiming();
  await walk(phone);
});

/** Legs of the tour, through the other modes. */
export const MODE_WALKS = [LEGS.settle, LEGS.mindDuel, LEGS.allThrow, LEGS.night].map(
  (leg) => async (phone) => {
    await phone.startTiming();
    await leg(phone, () => phone.wait(), FRIENDS);
  },
);
