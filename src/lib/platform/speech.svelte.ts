import { preferences } from './preferences.svelte';

let voice = $state.raw<SpeechSynthesisVoice>();
let isUnlocked = false;

/** Derived, so that a change to another preference does not start a statement again. */
const isWanted = $derived(preferences().voice && preferences().sound);

/** Android writes `en_us` for `en-US`. */
const tagOf = (language: string): string => language.toLowerCase().replaceAll('_', '-');
const prefixOf = (language: string): string | undefined => tagOf(language).split('-')[0];

/** Only a voice on the device will do: an online one would send the words away. */
function bestVoice(): SpeechSynthesisVoice | undefined {
  const offline = speechSynthesis.getVoices().filter(({ localService }) => localService);
  return [...navigator.languages, 'en'].flatMap((language) => [
    ...offline.filter(({ lang }) => tagOf(lang) === tagOf(language)),
    ...offline.filter(({ lang }) => prefixOf(lang) === prefixOf(language)),
  ])[0];
}

/** Chromium lists no voices when it is first asked, and announces them later. */
export function watchVoices(): void {
  if (!('speechSynthesis' in window)) return;
  const choose = (): void => {
    const best = bestVoice();
    if (best?.name !== voice?.name) voice = best;
  };
  speechSynthesis.onvoiceschanged = choose;
  choose();
}

export function hasVoice(): boolean {
  return voice !== undefined;
}

function say(text: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice.lang) }),
  );
}

/** Call within a tap. WebKit stays silent until it has been asked to speak within one. */
export function unlockSpeech(): void {
  // A key such as Shift does not count as a tap.
  if (isUnlocked || !isWanted || !voice || navigator.userActivation?.isActive === false) return;
  say('', voice);
  isUnlocked = true;
}

/**
 * Reads text aloud, if that is switched on, until the function that it returns is called. In an
 * effect, it also waits for a voice that is listed late.
 */
export function speak(text: string): () => void {
  if (!isWanted || !voice) return () => {};
  say(text, voice);
  return () => speechSynthesis.cancel();
}
