<!-- Presents the final or a shoot-off, with its shooters in the order in which they shoot. -->
<script lang="ts">
  import { nameOf, t } from '$lib/language';
  import { listed } from '$lib/language/format';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import type { Introduction } from './views';

  const { round }: { round: Introduction } = $props();

  const MOST_FACES = 3;
</script>

<div class={['card on-dark', { final: round.isFinal }]}>
  <div class="faces">
    {#each round.shooters.slice(0, MOST_FACES) as { avatar }, index (index)}
      <span style:--index={index}><Avatar {avatar} size="min(48px, 11vw)" /></span>
    {/each}
  </div>
  <div class="grow">
    <p class="names">
      <Message
        id="hoops.nextRound"
        values={{ round: round.name, shooters: listed(round.shooters.map(nameOf)) }}
      />
    </p>
    <p class="terms">{t(round.isFinal ? 'hoops.finalTerms' : 'hoops.shootOffTerms')}</p>
  </div>
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: var(--small) var(--gap);
    background: linear-gradient(120deg, var(--violet), var(--deep-violet)) var(--deep-violet);
  }
  .final {
    border: 2px solid var(--gold);
  }
  .faces {
    display: flex;
    flex: none;
  }
  span {
    display: flex;
    border: 2px solid var(--gold);
    border-radius: 50%;
    animation: step-up var(--flourish) calc(var(--index) * var(--beat)) var(--spring) backwards;
  }
  span + span {
    margin-inline-start: calc(-1 * var(--wide));
  }
  .names {
    font-size: min(1rem, 5vw);
    font-weight: 700;
  }
  .final .names > :global(:first-child) {
    display: block;
    font: 800 1.9em / 1 var(--display);
  }
  .terms {
    font-size: min(0.85rem, 4.4vw);
  }
  @media (max-height: 640px) {
    .faces,
    .terms {
      display: none;
    }
    .final .names > :global(:first-child) {
      display: inline;
      font-size: 1.4em;
    }
  }
  @keyframes step-up {
    from {
      scale: 0;
    }
  }
</style>
