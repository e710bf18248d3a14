<script lang="ts">
  import { isIos } from '$lib/platform/install.svelte';
  import { hasVoice } from '$lib/platform/speech.svelte';
  import { prefer, preferences } from '$lib/platform/preferences.svelte';
  import Radios from '$lib/ui/controls/Radios.svelte';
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

  const voiceHint = $derived.by(() => {
    if (!hasVoice()) return 'Cannot work here: this device has no offline voice for your language';
    return preferences().sound ? 'With this device’s offline voice' : 'Silent while Sound is off';
  });
</script>

<div class="card">
  <Switch
    option="sound"
    label="Sound"
    hint={isIos() ? 'The silent switch mutes it too' : undefined}
  />
  <Switch option="haptics" label="Haptics" hint="Where the device can vibrate" />
  <Switch option="voice" label="Read statements aloud" hint={voiceHint} />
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
