<script lang="ts">
  import { applyUpdate, updateIsOffered } from '$lib/platform/update.svelte';
  import { hasWritesAtRisk, storageTrouble } from '$lib/storage/access.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
</script>

<div role="status">
  {#if storageTrouble()}
    <p class="trouble">
      This game is <strong>not being saved</strong>, because {storageTrouble()}. {#if hasWritesAtRisk()}Play
        on, and keep the app open: it will save when it can.
      {:else}Play on: each move is set aside until it can be, even if you close the app.{/if}
    </p>
  {/if}
  {#if updateIsOffered()}
    <p class="row">
      <span class="grow">A new version is ready.</span>
      <Button small kind="dark" onclick={applyUpdate}>Update</Button>
    </p>
  {/if}
</div>

<style>
  p {
    padding: max(var(--tight), env(safe-area-inset-top))
      max(var(--wide), env(safe-area-inset-right)) var(--tight)
      max(var(--wide), env(safe-area-inset-left));
    background: var(--gold);
    color: var(--night);
    font-size: min(0.85rem, 5vw);
  }
  .trouble {
    background: var(--rock);
  }
</style>
