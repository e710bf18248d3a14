<script lang="ts">
  import SoundIcon from '~icons/fa6-solid/volume-high';
  import MutedIcon from '~icons/fa6-solid/volume-xmark';
  import { t } from '$lib/language';
  import { prefer, preferences } from '$lib/platform/preferences.svelte';
  import IconButton from './IconButton.svelte';

  const { sound } = $derived(preferences());
</script>

<IconButton
  icon={sound ? SoundIcon : MutedIcon}
  label={t('ui.mute')}
  caption={t('ui.mute')}
  stacked
  pressed={!sound}
  onclick={() => prefer({ sound: !sound })}
/>
