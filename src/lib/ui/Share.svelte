<script lang="ts">
  import CopyIcon from '~icons/fa6-solid/copy';
  import ShareIcon from '~icons/fa6-solid/share-nodes';
  import { onMount } from 'svelte';
  import { copy, shareOrDownload } from '$lib/platform/share';
  import { resultText, type Report } from '$lib/records/report';
  import type { BadgeMaker } from './badge';
  import Button from './Button.svelte';

  const { report, badgesOf }: { report: Report; badgesOf: BadgeMaker } = $props();

  /** The result's entrance gets the main thread first. */
  const PAINT_AFTER = 400;

  let status = $state('');
  let picture: Promise<File | undefined> | undefined;

  async function paint(): Promise<File> {
    const [result, badges] = [report, badgesOf];
    const { paintResult } = await import('./result-picture');
    return new File([await paintResult(result, badges)], 'shoot-result.png', { type: 'image/png' });
  }

  /** The share sheet needs a fresh tap, so the picture is made ahead of it. */
  function prepare(): Promise<File | undefined> {
    return (picture ??= paint().catch(() => (picture = undefined)));
  }

  async function share(): Promise<void> {
    const file = await prepare();
    if (!file) status = 'The picture could not be made. Try copying the result.';
    else
      status =
        (await shareOrDownload(file)) === 'downloaded' ? 'Picture saved to your downloads.' : '';
  }

  async function copyResult(): Promise<void> {
    status = (await copy(resultText(report))) ? 'Copied.' : 'This browser would not copy it.';
  }

  onMount(() => {
    const timer = setTimeout(prepare, PAINT_AFTER);
    return () => clearTimeout(timer);
  });
</script>

<div>
  <div class="wrap">
    <Button small kind="quiet" onclick={share}><ShareIcon />Share</Button>
    <Button small kind="quiet" onclick={copyResult}><CopyIcon />Copy result</Button>
  </div>
  <p class="quiet centred" role="status">{status}</p>
</div>

<style>
  .wrap > :global(*) {
    flex: 1 1 7rem;
  }
</style>
