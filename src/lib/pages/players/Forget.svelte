<script lang="ts">
  import type { Profile } from '$lib/core/profile';
  import { saveProfile } from '$lib/storage/profiles.svelte';
  import Button from '$lib/ui/Button.svelte';

  const { profile }: { profile: Profile } = $props();
  let status = $state('');

  async function forget(): Promise<void> {
    await saveProfile({ ...profile, forgottenAt: Date.now() });
    status = 'Forgotten. The Mind reader starts afresh, and the matches stay in History.';
  }
</script>

<Button small kind="quiet" onclick={forget}>Make the Mind reader forget</Button>
<p class="quiet" role="status">{status}</p>
