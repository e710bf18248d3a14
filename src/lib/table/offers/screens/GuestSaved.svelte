<script lang="ts">
  import type { Seat } from '$lib/core/seat';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { OfferEvent } from '../offer-machine';

  const { view, send }: ScreenProps<{ player: Seat; hasGuests: boolean }, OfferEvent> = $props();

  const back = (): void => send({ type: 'BACK' });
</script>

<Screen keys={{ Enter: back, Escape: back }}>
  {#snippet bar()}<Back onclick={back} />{/snippet}
  {#snippet head()}<Avatar avatar={view.player.avatar} size="96px" />
    <h1><Message id="offers.credited" values={{ player: view.player }} large /></h1>
    <p>{t('offers.creditedNote')}</p>{/snippet}
  {#snippet actions()}{#if view.hasGuests}<Button
        kind="quiet"
        onclick={() => send({ type: 'SAVE_ANOTHER' })}
      >
        {t('offers.saveAnother')}
      </Button>{/if}<Button key="Enter" onclick={back}>{t('common.continue')}</Button>{/snippet}
</Screen>
