<script lang="ts">
  import CopyIcon from '~icons/fa6-solid/copy';
  import ShareIcon from '~icons/fa6-solid/share-nodes';
  import { onMount } from 'svelte';
  import { accept, refuse, type Result } from '$lib/core/result';
  import { Delivery, type Parcel } from '$lib/platform/delivery.svelte';
  import { resultText, type Report } from './report';
  import type { BadgeMaker } from './badge';
  import Button from '../controls/Button.svelte';

  const { report, badgesOf }: { report: Report; badgesOf: BadgeMaker } = $props();

  /** The result's entrance gets the main thread first. */
  const PAINT_AFTER = 400;

  const delivery = new Delivery();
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

  async function packPicture(): Promise<Result<Parcel>> {
    const file = await prepare();
    return file
      ? accept({ file, contents: 'the picture' })
      : refuse('The picture could not be made. Try copying the result.');
  }

  async function packText(): Promise<Result<Parcel>> {
    const text = resultText(report);
    return accept({ file: new File([text], 'shoot-result.txt'), text, contents: 'the result' });
  }

  onMount(() => {
    const timer = setTimeout(prepare, PAINT_AFTER);
    return () => clearTimeout(timer);
  });
</script>

<div>
  <div class="wrap">
    <Button small kind="quiet" onclick={() => delivery.send('share', packPicture)}>
      <ShareIcon />Share
    </Button>
    <Button small kind="quiet" onclick={() => delivery.send('copy', packText)}>
      <CopyIcon />Copy result
    </Button>
    {#if delivery.secondTap}
      <Button small onclick={delivery.secondTap.onclick}>{delivery.secondTap.label}</Button>
    {/if}
  </div>
  <p class="quiet centred" role="status">{delivery.status}</p>
</div>

<style>
  .wrap > :global(*) {
    flex: 1 1 7rem;
  }
</style>
