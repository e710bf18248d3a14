// Gives the unit tests every English message at once.
import { addMessages, PARTS } from './messages';

for (const part of PARTS) {
  const keys = await import(`./generated/keys.${part}.json`);
  const messages = await import(`./generated/en.${part}.json`);
  addMessages('en', keys.default, messages.default);
}
