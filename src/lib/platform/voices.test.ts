import { expect, it } from 'vitest';
import { voiceFor } from './voices';

const VOICES = [
  ...['en-GB', 'en_us', 'es-MX', 'es-ES', 'pt-PT', 'zh-HK', 'zh-CN'].map((lang) => ({
    lang,
    localService: true,
  })),
  { lang: 'de-DE', localService: false },
];

it.each([
  ['en', ['es-MX', 'en-GB'], 'en-GB'],
  ['en', ['es-MX'], 'en_us'],
  ['es', ['es-MX'], 'es-MX'],
  ['es', ['en-GB'], 'es-ES'],
  ['zh', ['en-GB'], 'zh-CN'],
  ['pt-BR', ['en-GB'], 'pt-PT'],
  ['de', ['de-DE', 'en-GB'], undefined],
  ['hi', ['en-GB'], undefined],
])('reads %s on a device set to %j in the voice %s', (language, device, lang) => {
  expect(voiceFor(language, VOICES, device)?.lang).toBe(lang);
});
