<!-- All that home reads from storage. It is fetched after the first paint. -->
<script lang="ts">
  import { dayOf } from '$lib/core/day';
  import { liveTime } from '$lib/platform/clock';
  import { watch } from '$lib/storage/watch.svelte';
  import { readBanners, type Banners } from './banner-news';
  import ResumeCards from './ResumeCards.svelte';
  import { readNews, type News } from './tile-news';

  interface Props {
    onnews: (news: News) => void;
    onbanners: (banners: Banners) => void;
  }

  const { onnews, onbanners }: Props = $props();

  const today = $derived(dayOf(liveTime()));
  const news = watch(readNews);
  const banners = watch(() => readBanners(today));
  $effect(() => onnews(news.value ?? {}));
  $effect(() => onbanners(banners.value ?? {}));
</script>

<ResumeCards />
