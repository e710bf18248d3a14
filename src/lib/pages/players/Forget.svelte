<script lang="ts">
  import type { Profile } from '$lib/core/profile';
  import { DISCIPLINE } from '$lib/games/rpssl/rules/record';
  import { forgetPlayer } from '$lib/storage/recall';
  import Button from '$lib/ui/controls/Button.svelte';

  const { profile }: { profile: Profile } = $props();
  let status = $state('');

  async function forget(): Promise<void> {
    const done = await forgetPlayer(profile, DISCIPLINE);
    status = done.ok
      ? 'Forgotten. The Mind reader starts afresh, and the matches stay in History.'
      : `Nothing was forgotten, because ${done.problem}.`;
  }
</script>

<Button small kind="quiet" onclick={forget}>Make the Mind reader forget</Button>
<p class="quiet" role="status">{status}</p>
