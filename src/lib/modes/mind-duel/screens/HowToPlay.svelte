<script lang="ts">
  import { t } from '$lib/language';
  import Message from '$lib/ui/screen/Message.svelte';
</script>

<h2 class="display">{t('mindDuel.title')}</h2>
<p><Message id="mindDuel.howToStart" /></p>
<p>{t('mindDuel.howToPlay')}</p>
<p>{t('mindDuel.howToWin')}</p>
