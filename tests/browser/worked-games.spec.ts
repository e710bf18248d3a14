import { WORKED_TURNS } from '../support/matches';
import { expect, test } from '../support/test';

const STATIONS = ['Rack 1', 'Rack 2', 'Starry', 'Rack 3', 'Starry', 'Rack 4', 'Rack 5'];

for (const by of ['touch', 'keys']) {
  test.describe(`by ${by}`, () => {
    if (by === 'keys')
      test.use({ hasTouch: false, isMobile: false, viewport: { width: 1280, height: 800 } });

    async function choose(phone, name, key) {
      if (by === 'touch') return phone.tap(name);
      await phone.control(name).waitFor();
      await phone.press(key);
    }

    async function signIn(phone, name, statement) {
      if (by === 'touch') return phone.signIn(name, statement);
      await phone.page.keyboard.type(name);
      await phone.press('Tab');
      await phone.page.keyboard.type(statement);
      await phone.press('Enter');
    }

    test('the worked game of Go Hooping', async ({ phone, page }) => {
      await phone.open('hoops/');
      await expect(phone.field('Number of players')).toHaveValue('2');
      await phone.rigBalls(WORKED_TURNS.map(({ marks }) => marks).join(''));
      await choose(phone, 'Start', 'Enter');
      await phone.at('askRack');
      await phone.press('8');
      await expect(phone.alert).toContainText('1, 2, 3, 4 or 5');

      for (const [seat, { rack, marks, points, total }] of WORKED_TURNS.entries()) {
        await expect(page.getByRole('heading')).toContainText(`Player ${seat + 1}`);
        await choose(phone, `Rack ${rack}`, String(rack));
        for (let ball = 0; ball < 3; ball++) await choose(phone, 'Shoot', 'Space');
        await choose(phone, 'Shoot all', 'a');
        const rows = marks
          .split(' ')
          .map((shots, row) => new RegExp(`^${STATIONS[row]}\\s*${shots}\\s*${points[row]}$`));
        await expect(page.getByRole('row')).toHaveText([
          ...rows,
          new RegExp(`^Total\\s*${total}$`),
        ]);
        await choose(phone, 'Continue', seat === 0 ? 'Enter' : 'Space');
      }

      await expect(phone.heading('Player 1 wins')).toBeFocused();
      await phone.press('3');
      await expect(phone.alert).toContainText('1 to play again');
      await choose(phone, 'Quit', '0');
      await expect(phone.control('Go Hooping')).toBeVisible();
      expect(await phone.stored('profiles')).toEqual([]);
    });

    test('the worked match against the computer', async ({ phone }) => {
      await phone.open('rpssl/');
      await phone.rig([1, 0, 3]);
      await phone.press('4', 'q', 'Control+1');
      await choose(phone, 'Player vs. Computer', '1');
      await choose(phone, 'Five rounds', '2');
      await phone.at('askName');
      await signIn(phone, '123', 'Magic!');
      await expect(phone.alert).toContainText('at least one letter');
      await expect(phone.field('Name')).toBeFocused();
      await expect(phone.field('Name')).toHaveValue('123');
      await phone.fill('Name', 'Wizard');
      await choose(phone, 'Continue', 'Enter');

      for (const [gesture, key, sentence] of [
        ['Rock', '1', 'Paper covers rock'],
        ['Scissors', '3', 'Rock crushes scissors'],
        ['Scissors', '3', 'Spock smashes scissors'],
      ]) {
        await choose(phone, gesture, key);
        await expect(phone.heading('Computer wins the round')).toBeVisible();
        await phone.sees(sentence);
        await choose(phone, 'Continue', 'x');
      }

      await expect(phone.heading('Computer wins the match')).toBeVisible();
      await phone.sees(/You cannot beat a computer!.*3\s+–\s+0/s);
      await choose(phone, 'Main menu', 'N');
      await choose(phone, 'Exit', '3');
      await expect(phone.control('Go Hooping')).toBeVisible();
    });

    test('the worked match between two players', async ({ phone }) => {
      await phone.open('rpssl/');
      await choose(phone, 'Player vs. Player', '2');
      await choose(phone, 'Three rounds', '1');
      await phone.at('askName');
      await signIn(phone, 'Bob', '345…');
      await expect(phone.field('Winning statement')).toBeFocused();
      await expect(phone.field('Winning statement')).toHaveAttribute('aria-invalid', 'true');
      await expect(phone.field('Name')).not.toHaveAttribute('aria-invalid');
      await expect(phone.field('Name')).toHaveValue('Bob');
      await phone.fill('Winning statement', 'haha!');
      await choose(phone, 'Continue', 'Enter');
      await phone.sees('second');
      await signIn(phone, 'Alice', 'I am so lucky!');

      const keys = { Rock: '1', Paper: '2', Spock: '4', Lizard: '5' };
      for (const [round, first, second, outcome] of [
        [1, 'Rock', 'Rock', 'Draw'],
        [1, 'Rock', 'Paper', 'Alice wins the round'],
        [2, 'Lizard', 'Paper', 'Bob wins the round'],
        [3, 'Spock', 'Lizard', 'Alice wins the round'],
      ]) {
        await expect(phone.heading('Bob, your throw')).toBeFocused();
        await phone.sees(`Round ${round}`);
        await choose(phone, first, keys[first]);
        await expect(phone.heading('Pass to Alice')).toBeFocused();
        await choose(phone, 'Ready', 'Space');
        await choose(phone, second, keys[second]);
        await expect(phone.heading(outcome)).toBeVisible();
        if (round < 3) await phone.sees('Bob takes the phone');
        await choose(phone, 'Continue', 'Enter');
      }

      await expect(phone.heading('Alice wins the match')).toBeVisible();
      await phone.sees(/I am so lucky!.*2\s+–\s+1/s);
      await choose(phone, 'Play again', 'y');
      await phone.sees(/Round 1.*Alice leads 1 to 0/s);
    });
  });
}
