<script lang="ts">
  import { t } from '$lib/language';
</script>

<!-- All five beats show together, because one word alone would read as somebody's throw. -->
<p class="display quiet" aria-hidden="true">
  {#each t('rpssl.chant').split(' ') as beat, index (index)}
    <span style:--word={index}>{beat}</span>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 0.45em;
    font-size: min(1.5rem, 6vw);
  }
  span {
    animation: say var(--beat) calc(var(--beat) * var(--word)) forwards;
  }
  @keyframes say {
    40% {
      translate: 0 -0.25em;
    }
    to {
      color: var(--text);
    }
  }
</style>
