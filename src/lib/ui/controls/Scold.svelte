<script lang="ts">
  import WarningIcon from '~icons/fa6-solid/circle-exclamation';
  import type { Attachment } from 'svelte/attachments';
  import { withMessages } from '$lib/language/loading';

  const { message, id }: { message?: string; id?: string } = $props();

  const drawAttention: Attachment<HTMLElement> = (alert) => {
    alert.scrollIntoView({ block: 'nearest' });
    // The sounds are no part of a first screen. Without them, the words are enough.
    withMessages(import('$lib/platform/cues')).then(
      ({ cue }) => cue('scold'),
      () => undefined,
    );
  };
</script>

{#if message}
  {#key message}
    <p role="alert" {id} {@attach drawAttention}><WarningIcon /><span>{message}</span></p>
  {/key}
{/if}

<style>
  p {
    display: flex;
    align-items: baseline;
    gap: var(--small);
    color: var(--danger);
    font-weight: 600;
    animation: shake var(--arrive);
  }
  p :global(svg) {
    translate: 0 0.12em;
  }
  @keyframes shake {
    25% {
      translate: -5px;
    }
    75% {
      translate: 5px;
    }
  }
</style>
