<script lang="ts">
  import { onMount } from 'svelte';
  import { LANGUAGES, type Language } from '$lib/core/languages';
  import { t } from '$lib/language';
  import { prefer, preferences } from '$lib/platform/preferences.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import { chooseLanguage, deviceLanguage } from '../shell/choose-language';

  let offered = $state<Language>();
  let hasFailed = $state(false);

  async function take(language: Language): Promise<void> {
    hasFailed = !(await chooseLanguage(language));
    if (!hasFailed) offered = undefined;
  }

  // It is made once, whether or not it is answered.
  onMount(() => {
    if (!preferences().offersLanguage || deviceLanguage() === 'en') return;
    offered = deviceLanguage();
    prefer({ offersLanguage: false });
  });
</script>

{#if offered}
  {const language = $derived(offered)}
  <div class="card stack" role="status">
    <p>{t('home.languageOffer')}</p>
    {#if hasFailed}<p class="highlight">{t('shell.languageNotLoaded')}</p>{/if}
    <div class="wrap">
      <Button small onclick={() => take(language)}>
        <span lang={language}>{LANGUAGES[language].name}</span>
      </Button>
      <Button small kind="dark" onclick={() => (offered = undefined)}>
        {t('home.keepEnglish')}
      </Button>
    </div>
  </div>
{/if}

<style>
  /* It lies over the heading, so that nothing moves. */
  .card {
    position: absolute;
    inset-block-start: 0;
    inset-inline: 0;
    z-index: 1;
    gap: var(--small);
    border-color: var(--line);
  }
</style>
