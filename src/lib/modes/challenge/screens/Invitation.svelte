<script lang="ts">
  import { scoreOf } from '$lib/games/hoops/rules/turn';
  import Pips from '$lib/games/hoops/screens/Pips.svelte';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Stage from '$lib/ui/results/Stage.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { AcceptEvent } from '../machines/accept-context';
  import type { InvitationView } from './views';

  const { view, send }: ScreenProps<InvitationView, AcceptEvent> = $props();

  const { author, turn } = $derived(view);
  const score = $derived(scoreOf(turn));
</script>

<Screen>
  {#snippet bar()}<Back />{/snippet}
  {#snippet head()}
    <Stage winners={[author]} isCrowned={false}>
      <h1><Message id="hoops.playerScores" values={{ player: author, score }} large /></h1>
      <p class="highlight">{view.format}</p>
      {#if author.assist}<p class="quiet">{t('assist.tag', { assist: author.assist })}</p>{/if}
    </Stage>
  {/snippet}
  <div class="card"><Pips {turn} /></div>
  {#each view.notes as note (note)}<p class="centred">{note}</p>{/each}
  <p class="quiet centred hint"><Message id="challenge.inApp" /></p>
  {#snippet actions()}
    <Button half kind="quiet" onclick={() => send({ type: 'NOT_NOW' })}>
      {t('offers.notNow')}
    </Button>
    {#if view.canAccept}
      <Button half onclick={() => send({ type: 'ACCEPT' })}>{t('challenge.accept')}</Button>
    {/if}
  {/snippet}
</Screen>

<style>
  .card > :global(div) {
    justify-content: center;
  }
  .card :global(i) {
    flex-basis: 24px;
  }
  .hint {
    margin-top: auto;
  }
</style>
