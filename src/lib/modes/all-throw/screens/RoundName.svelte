<script lang="ts">
  import { t } from '$lib/language';

  const { round, rounds }: { round: number; rounds: number } = $props();
</script>

<p class="quiet centred">
  {rounds > 1 ? t('allThrow.roundOf', { round, rounds }) : t('allThrow.title')}
</p>
