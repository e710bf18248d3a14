import { expect, test } from '../support/test';

test('Settle it stores nothing untouched, resumes with its stake, and says who pays', async ({
  phone,
}) => {
  await phone.open();
  await phone.tap('Settle it', 'Add a stake');
  await phone.fill('Something else', '<b>2 €</b>');
  await phone.tap('Continue');
  await phone.at('firstPick');
  expect(await phone.stored()).toEqual([]);

  await phone.tap('Rock', 'Ready', 'Rock');
  await phone.at('draw');
  await phone.comeBack();
  await phone.tap('Continue', 'Rock', 'Ready', 'Lizard');
  await expect(phone.heading('Owl pays up')).toBeVisible();
  await phone.sees('At stake: <b>2 €</b>');
  expect(await phone.evaluate(() => localStorage.getItem('shoot.lastTable'))).toBeNull();

  await phone.reload();
  await phone.at('answer');
  await expect(phone.page.locator('.loser')).not.toHaveCSS('transform', 'none');
});
