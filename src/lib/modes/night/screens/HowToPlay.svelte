<script lang="ts">
  import { t } from '$lib/language';
</script>

<h2 class="display">{t('night.title')}</h2>
<p>{t('night.howEvents')}</p>
<p>{t('night.howPoints')}</p>
<p>{t('night.howJoin')}</p>
