<script lang="ts">
  import { t } from '$lib/language';
  import Message from '$lib/ui/screen/Message.svelte';
</script>

<h2 class="display">{t('daily.title')}</h2>
<p>{t('daily.howSpots')}</p>
<p><Message id="daily.howTries" /></p>
<p>{t('daily.howStreak')}</p>
