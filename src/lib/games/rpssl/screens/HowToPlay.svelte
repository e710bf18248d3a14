<script lang="ts">
  import { t } from '$lib/language';
  import Message from '$lib/ui/screen/Message.svelte';
  import { GESTURES } from '../rules/gestures';
  import Ring from './Ring.svelte';
</script>

<h2 class="display">{t('rpssl.title')}</h2>
<p>{t('rpssl.howToPick')}</p>
<p>{t('rpssl.howToWin')}</p>
<div aria-hidden="true"><Ring /></div>
<ul class="card">
  {#each GESTURES as gesture (gesture)}
    <li><Message id={`gesture.${gesture}Rule`} /></li>
  {/each}
</ul>
<p><Message id="rpssl.howMindReader" /></p>
<p><Message id="rpssl.howTournament" /></p>
<p><Message id="rpssl.howAllThrow" /></p>
<p><Message id="rpssl.howScreenReader" /></p>
<p class="quiet">{t('rpssl.inventors')}</p>

<style>
  div {
    width: min(100%, 320px);
    margin-inline: auto;
  }
</style>
