<script lang="ts">
  import CopyIcon from '~icons/fa6-solid/copy';
  import ShareIcon from '~icons/fa6-solid/share-nodes';
  import { onMount } from 'svelte';
  import { accept, refuse, type Result } from '$lib/core/result';
  import { t } from '$lib/language';
  import { Delivery, type Parcel } from '$lib/platform/delivery.svelte';
  import type { Report } from './report';
  import { resultText } from './result-text';
  import Button from '../controls/Button.svelte';

  const { report }: { report: Report } = $props();

  /** The result's entrance gets the main thread first. */
  const PAINT_AFTER = 400;

  const delivery = new Delivery();
  let picture: Promise<File | undefined> | undefined;

  async function paint(): Promise<File> {
    const result = report;
    const { paintResult } = await import('./result-picture');
    return new File([await paintResult(result)], 'shoot-result.png', { type: 'image/png' });
  }

  /** The share sheet needs a fresh tap, so the picture is made ahead of it. */
  function prepare(): Promise<File | undefined> {
    return (picture ??= paint().catch(() => (picture = undefined)));
  }

  async function packPicture(): Promise<Result<Parcel, string>> {
    const file = await prepare();
    return file ? accept({ file, contents: 'the picture' }) : refuse(t('ui.noPicture'));
  }

  async function packText(): Promise<Result<Parcel, string>> {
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
      <ShareIcon />{t('ui.share')}
    </Button>
    <Button small kind="quiet" onclick={() => delivery.send('copy', packText)}>
      <CopyIcon />{t('ui.copyResult')}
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
