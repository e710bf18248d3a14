import { preferences } from '$lib/storage/preferences.svelte';

/** Only a voice on the device will do: an online one would send the words away. */
function offlineVoice(): SpeechSynthesisVoice | undefined {
  const voices =
    window.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  return (
    voices.find(({ lang }) => lang === navigator.language) ??
    voices.find((voice) => voice.default) ??
    voices[0]
  );
}

/** Reads text aloud, if that is switched on, until the function that it returns is called. */
export function speak(text: string): () => void {
  const voice = preferences().voice && preferences().sound ? offlineVoice() : undefined;
  if (!voice) return () => {};
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
  return () => speechSynthesis.cancel();
}
