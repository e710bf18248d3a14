<script lang="ts">
  import type { Persona } from '$lib/core/profile';
  import { t } from '$lib/language';
  import Avatar from '../players/Avatar.svelte';
  import Name from '../players/Name.svelte';

  const { steps }: { steps: readonly { persona: Persona; place: number }[] } = $props();

  /** Both losing semi-finalists share the third step. */
  const groups = $derived(
    [
      steps.slice(0, 1),
      steps.slice(1, 2),
      steps.slice(2, 4).filter(({ place }) => place === steps[2]?.place),
    ].flatMap((group) => (group[0] ? { place: group[0].place, group } : [])),
  );
</script>

<ol aria-label={t('ui.podium')}>
  {#each groups as { place, group }, index (index)}
    <li style:grid-column={[2, 1, 3][index]} style:--place={Math.min(place, 3)}>
      <div>
        {#each group as { persona } (persona.name)}<Avatar
            avatar={persona.avatar}
            size={place === 1 ? 'clamp(48px, 10vh, 84px)' : 'clamp(36px, 12vw, min(7vh, 56px))'}
          />{/each}
      </div>
      {#each group as { persona } (persona.name)}<Name player={persona} large />{/each}
      <span class={['display', { first: place === 1 }]}>{place}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: end;
    gap: var(--tight);
    width: 100%;
    overflow: hidden;
  }
  li {
    display: grid;
    grid-row: 1;
    justify-items: center;
    gap: 2px;
    font-size: 0.85rem;
    font-weight: 600;
    animation: rise var(--flourish) ease-out;
  }
  div {
    display: flex;
  }
  span {
    display: grid;
    place-items: center;
    width: 100%;
    min-height: calc(32px + (3 - var(--place)) * 2.5vh);
    border: 1px solid transparent;
    border-radius: var(--gap) var(--gap) 0 0;
    background: var(--violet);
    color: var(--white);
    font-size: 1.6rem;
  }
  .first {
    background: var(--gold);
    color: var(--night);
  }
  @keyframes rise {
    from {
      translate: 0 calc(150% / var(--place) - 40%);
    }
  }
</style>
