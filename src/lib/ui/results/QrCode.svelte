<script lang="ts">
  import { t } from '$lib/language';

  const { text, label }: { text: string; label: string } = $props();

  /** The most that a QR code holds. */
  const LONGEST = 2953;
  /** The blank squares that a camera needs all round. */
  const BORDER = 4;

  async function draw(content: string): Promise<{ size: number; path: string }> {
    const { encode } = await import('uqr');
    const { size, data } = encode(content, { border: BORDER, ecc: 'L' });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }
</script>

{#if text.length > LONGEST}
  <p class="quiet centred">{t('ui.noQrCode')}</p>
{:else}
  <!-- The square is there before the code is, so that nothing moves and it can be scrolled to. -->
  <div class="square">
    {#await draw(text) then { size, path }}
      <svg viewBox="0 0 {size} {size}" role="img" aria-label={label}><path d={path} /></svg>
    {:catch}
      <p class="quiet centred">{t('ui.noQrCode')}</p>
    {/await}
  </div>
{/if}

<style>
  .square {
    display: grid;
    flex: none;
    align-items: center;
    width: min(100%, 320px, 50vh);
    aspect-ratio: 1;
    margin-inline: auto;
  }
  svg {
    width: 100%;
    height: auto;
    border-radius: var(--small);
    background: var(--white);
    fill: var(--night);
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
