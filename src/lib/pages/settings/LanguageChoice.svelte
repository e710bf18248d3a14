<script lang="ts">
  import { LANGUAGE_TAGS, LANGUAGES, type Language } from '$lib/core/languages';
  import { t } from '$lib/language';
  import { language } from '$lib/language/messages';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import { chooseLanguage } from '../shell/choose-language';

  let hasFailed = $state(false);

  async function choose(select: HTMLSelectElement): Promise<void> {
    hasFailed = !(await chooseLanguage(select.value as Language));
    if (hasFailed) select.value = language();
  }
</script>

<div>
  <label for="language">{t('settings.language')}</label>
  <select
    id="language"
    class="entry"
    aria-describedby="language-note"
    value={language()}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each LANGUAGE_TAGS as tag (tag)}<option value={tag} lang={tag}>
        {LANGUAGES[tag].name}
      </option>{/each}
  </select>
  <small id="language-note" class="quiet">{t('settings.languageNote')}</small>
  <Scold message={hasFailed ? t('shell.languageNotLoaded') : undefined} />
</div>

<style>
  div {
    display: grid;
    gap: var(--tight);
  }
  label {
    font-weight: 600;
  }
</style>
