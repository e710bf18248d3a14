// What a prerendered page carries, so that boot/translate.js can put it into any language before it shows.
import '$lib/language/every-language';
import { LANGUAGE_TAGS, LANGUAGES, type Language } from '$lib/core/languages';
import { showLanguage } from '$lib/language/messages';

const ESCAPED: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&quot;': '"' };

/** The texts and labels of a page as Svelte writes it, in order. */
function textsOf(html: string): string[] {
  const shown = html.replace(/<(script|style)[^]*?<\/\1>/g, '');
  return [...shown.matchAll(/>([^<]+)|aria-label="([^"]+)"/g)].map(([, text, label]) =>
    (text ?? label ?? '').replace(/&\w+;/g, (entity) => ESCAPED[entity] ?? entity),
  );
}

/**
 * Draws a page in every language. Gives, as JSON, each one's direction, its message files and the
 * texts in which any language differs from English.
 */
export async function translationsOf(
  draw: () => Promise<string>,
  filesOf: (tag: Language) => string[],
): Promise<string> {
  const texts = new Map<Language, string[]>();
  for (const tag of LANGUAGE_TAGS) {
    showLanguage(tag);
    texts.set(tag, textsOf(await draw()));
  }
  showLanguage('en');

  const english = texts.get('en') ?? [];
  const differs = (_: string, index: number): boolean =>
    [...texts.values()].some((own) => own[index] !== english[index]);
  const entries = [...texts].map(([tag, own]) => {
    if (own.length !== english.length)
      throw new Error(`A prerendered page has another shape in "${tag}" than in English.`);
    return [tag, [LANGUAGES[tag].dir, filesOf(tag), own.filter(differs)]];
  });
  return JSON.stringify(Object.fromEntries(entries)).replaceAll('<', '\\u003c');
}
