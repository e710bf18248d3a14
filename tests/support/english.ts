// Gives the unit tests every English message at once.
import { addMessages, PARTS } from '$lib/language/messages';

for (const part of PARTS) {
  const keys = await import(`../../src/lib/language/generated/keys.${part}.json`);
  const messages = await import(`../../src/lib/language/generated/en.${part}.json`);
  addMessages('en', keys.default, messages.default);
}
