// Which language the app speaks. boot/translate.js makes the same choice before the first paint.
import { languageFor, type Language } from '$lib/core/languages';
import { KEPT_IN_ENGLISH } from '$lib/core/preferences';
import { loadMessages, switchLanguage } from '$lib/language/loading';
import { showLanguage } from '$lib/language/messages';
import { hasStoredPreferences, prefer, preferences } from '$lib/platform/preferences.svelte';
import { hasData } from '$lib/storage/has-data';

export function deviceLanguage(): Language {
  return languageFor(navigator.languages);
}

function chosenLanguage(): Language {
  const { language } = preferences();
  return language === 'device' ? deviceLanguage() : language;
}

/** Fetches what a first screen says. Someone who has players or matches but no settings is not new. */
export async function startLanguage(): Promise<void> {
  if (!hasStoredPreferences() && deviceLanguage() !== 'en')
    prefer((await hasData()) ? KEPT_IN_ENGLISH : {});
  showLanguage(chosenLanguage());
  await loadMessages('first');
}

/** In an effect, takes up a choice that another tab, an erasure or the device has made. */
export function followLanguage(): void {
  // Without a signal on a first visit, the shown language stays until the next.
  switchLanguage(chosenLanguage()).catch(() => undefined);
}

/** False if the language could not be fetched, and then nothing has changed. */
export async function chooseLanguage(language: Language): Promise<boolean> {
  try {
    await switchLanguage(language);
  } catch {
    return false;
  }
  prefer({ language, offersLanguage: false });
  return true;
}
