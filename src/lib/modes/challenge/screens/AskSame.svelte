<script lang="ts">
  import type { Profile } from '$lib/core/profile';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { AcceptEvent } from '../machines/accept-context';

  const { view: player, send }: ScreenProps<Profile, AcceptEvent> = $props();
</script>

<Screen>
  {#snippet bar()}<Back onclick={() => send({ type: 'BACK' })} />{/snippet}
  {#snippet head()}
    <Avatar avatar={player.avatar} size="96px" />
    <h1><Message id="offers.namesakeTitle" values={{ player }} large /></h1>
    <p>{t('challenge.askSame')}</p>
  {/snippet}
  {#snippet actions()}
    <Button half kind="quiet" onclick={() => send({ type: 'SOMEONE_ELSE' })}>
      {t('offers.otherName')}
    </Button>
    <Button half onclick={() => send({ type: 'SAME_PERSON' })}>{t('offers.samePerson')}</Button>
  {/snippet}
</Screen>
