import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['games/hoops/rules.ts', 'xstate', false],
  ['games/hoops/rules.ts', './machine', false],
  ['games/hoops/machine.ts', 'svelte', false],
  ['games/hoops/machine.ts', '$lib/storage/matches', false],
  ['games/hoops/screens/views.ts', '$lib/games/rpssl/rules', false],
  ['games/rpssl/rules.ts', '../hoops/rules', false],
  ['core/match.ts', '$lib/games/catalogue', false],
  ['ui/scene.ts', 'idb', false],
  ['games/hoops/machine.ts', 'xstate', true],
  ['storage/matches.ts', 'idb', true],
])('lints an import in %s of %s as allowed: %s', async (file, source, isAllowed) => {
  const [{ messages }] = await eslint.lintText(`import '${source}';\n`, {
    filePath: `src/lib/${file}`,
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['no-restricted-imports']);
});
