<script lang="ts">
  import { prefer, preferences } from '$lib/storage/preferences.svelte';
  import Radios from '$lib/ui/Radios.svelte';
  import Switch from './Switch.svelte';

  const THEMES = [
    { value: 'dark', label: 'Dark' },
    { value: 'light', label: 'Light' },
    { value: 'system', label: 'System' },
  ] as const;

  const MOTIONS = [
    { value: 'full', label: 'Full' },
    { value: 'reduced', label: 'Reduced' },
    { value: 'system', label: 'Automatic' },
  ] as const;
</script>

<div class="card">
  <Switch option="sound" label="Sound" />
  <Switch option="haptics" label="Haptics" hint="Where the device can vibrate" />
  <Switch
    option="voice"
    label="Read statements aloud"
    hint="Where the device has an offline voice"
  />
  <Switch option="shortcuts" label="Key shortcuts" hint="Digits and letters" />
</div>
<Radios
  legend="Theme"
  answers={THEMES}
  value={preferences().theme}
  onchange={(theme) => prefer({ theme })}
/>
<Radios
  legend="Motion"
  answers={MOTIONS}
  value={preferences().motion}
  onchange={(motion) => prefer({ motion })}
/>

<style>
  div {
    display: grid;
    gap: var(--tight);
  }
</style>
