<!-- All that home reads from storage. It is fetched after the first paint. -->
<script lang="ts">
  import { watch } from '$lib/storage/watch.svelte';
  import ResumeCards from './ResumeCards.svelte';
  import { readNews, type News } from './tile-news';

  const { onnews }: { onnews: (news: News) => void } = $props();

  const news = watch(readNews);
  $effect(() => onnews(news.value ?? {}));
</script>

<ResumeCards />
