<script lang="ts">
  import { addressOf } from '$lib/platform/address';
  import Ball from '$lib/ui/theme/Ball.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';

  const {
    title = 'Air ball!',
    message = 'Something went wrong. Every move so far is saved, and your match is waiting at home.',
  }: { title?: string; message?: string } = $props();
</script>

<Screen>
  {#snippet head()}
    <div class="stack centred">
      <Ball size="96px" />
      <h1>{title}</h1>
      <p>{message}</p>
    </div>
  {/snippet}
  {#snippet actions()}
    <Button half kind="quiet" onclick={() => location.reload()}>Try again</Button>
    <Button half href={addressOf()}>Home</Button>
  {/snippet}
</Screen>

<style>
  div {
    align-items: center;
    margin-block: auto;
  }
</style>
