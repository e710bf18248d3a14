<script lang="ts">
  import { t } from '$lib/language';
  import Message from '$lib/ui/screen/Message.svelte';
</script>

<h2 class="display">{t('settle.title')}</h2>
<p>{t('settle.howToPlay')}</p>
<p><Message id="settle.howMore" /></p>
<p>{t('settle.howStake')}</p>
