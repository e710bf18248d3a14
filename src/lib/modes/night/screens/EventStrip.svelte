<script lang="ts">
  import { t } from '$lib/language';
  import type { EventKind } from '../rules/events';

  const { programme, played }: { programme: readonly EventKind[]; played: number } = $props();
</script>

<ol aria-label={t('night.boardEvents')}>
  {#each programme as kind, index (index)}
    <li class={{ played: index < played }} aria-current={index === played ? 'step' : undefined}>
      {kind === 'finale' ? t('night.boardFinale') : t(`night.eventName.${kind}`)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: var(--tight);
  }
  li {
    flex: 1;
    color: var(--quiet);
    font-size: min(0.75rem, 16px);
    line-height: max(1.15, var(--least-leading));
    text-align: center;
  }
  li::before {
    content: '';
    display: block;
    margin-bottom: var(--tight);
    border: 3px solid var(--raised);
    border-radius: 3px;
  }
  .played::before {
    border-color: var(--highlight);
  }
  [aria-current] {
    color: var(--text);
    font-weight: 700;
  }
  [aria-current]::before {
    border-color: var(--text);
  }
</style>
