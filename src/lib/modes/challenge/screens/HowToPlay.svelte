<script lang="ts">
  import { t } from '$lib/language';
  import { addressOf } from '$lib/platform/address';
  import Button from '$lib/ui/controls/Button.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
</script>

<h2 class="display">{t('challenge.title')}</h2>
<p><Message id="challenge.howSend" /></p>
<p><Message id="challenge.howAnswer" /></p>
<p>{t('challenge.howHonour')}</p>
<Button small kind="quiet" href={addressOf('challenge')}>{t('challenge.open')}</Button>
