<script lang="ts">
  import { shownName, t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Chip from '$lib/ui/controls/Chip.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { Seated } from '../offers';
  import type { OfferEvent } from '../offer-machine';

  const { view, send }: ScreenProps<readonly Seated[], OfferEvent> = $props();

  const back = (): void => send({ type: 'BACK' });
</script>

<Screen keys={{ Escape: back }}>
  {#snippet bar()}<Back onclick={back} />{/snippet}
  {#snippet head()}<h1>{t('offers.whichGuest')}</h1>
    <p class="quiet">{t('offers.whatSavingDoes')}</p>{/snippet}
  <div class="wrap">
    {#each view as { seat, player } (seat)}
      <Chip
        label={shownName(player)}
        avatar={player.avatar}
        onclick={() => send({ type: 'CHOOSE_GUEST', seat })}
      />
    {/each}
  </div>
</Screen>
