import { baseOf } from '$lib/core/languages';

/** Android writes `en_us` for `en-US`. */
export function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.toLowerCase().replaceAll('_', '-');
}

/**
 * A voice of this language: of the device's region, or the language's usual one, or any. Only a
 * voice on the device will do: an online one would send the words away.
 */
export function voiceFor(
  language: string,
  voices: readonly SpeechSynthesisVoice[],
  deviceLanguages: readonly string[],
): SpeechSynthesisVoice | undefined {
  const base = baseOf(language);
  const fitting = voices.filter((voice) => voice.localService && baseOf(tagOf(voice)) === base);
  const usual = `${base}-${new Intl.Locale(language).maximize().region}`;
  const regional = [...deviceLanguages, usual].flatMap((wanted) =>
    fitting.filter((voice) => tagOf(voice) === wanted.toLowerCase()),
  );
  return regional[0] ?? fitting[0];
}
