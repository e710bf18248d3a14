<script lang="ts">
  import type { Snippet } from 'svelte';
  import Back from './Back.svelte';
  import Button from './Button.svelte';
  import Screen from '../screen/Screen.svelte';

  interface Props {
    title: string;
    yes: string;
    no: string;
    onyes: () => void;
    onno: () => void;
    children: Snippet;
  }

  /** Asks before something that cannot be undone. */
  const { title, yes, no, onyes, onno, children }: Props = $props();
</script>

<Screen keys={{ Escape: onno }}>
  {#snippet bar()}<Back />{/snippet}
  {#snippet head()}
    <div class="emblem display" aria-hidden="true"></div>
    <div class="card stack" role="alertdialog" aria-labelledby="question">
      <h1 id="question">{title}</h1>
      {@render children()}
      <div class="answers wrap" data-sticks>
        <Button kind="danger" onclick={onyes}>{yes}</Button>
        <Button kind="quiet" onclick={onno}>{no}</Button>
      </div>
    </div>
  {/snippet}
</Screen>

<style>
  .emblem {
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
  }
  @container (min-height: 110px) {
    .emblem::before {
      content: '?';
      width: 1.4em;
      border-radius: 50%;
      background: var(--raised);
      color: var(--accent);
      font-size: min(110px, 50cqh);
      line-height: 1.4;
      text-align: center;
    }
  }
  .emblem:lang(ar)::before {
    scale: -1 1;
  }
  .card {
    padding: var(--wide) var(--wide) 0;
  }
  .answers {
    position: sticky;
    bottom: calc(-1 * var(--tight));
    z-index: 2;
    padding-block: var(--small) var(--wide);
    background: var(--card);
  }
  /* An answer can hold a name that is wider than the card. */
  .card .answers > :global(*) {
    flex: 1 1 auto;
    min-width: 7rem;
    overflow-wrap: anywhere;
  }
</style>
