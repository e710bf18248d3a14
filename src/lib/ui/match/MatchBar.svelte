<script lang="ts">
  import AbandonIcon from '~icons/fa6-solid/flag';
  import WithdrawIcon from '~icons/fa6-solid/person-walking-arrow-right';
  import { t } from '$lib/language';
  import Back from '../controls/Back.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Mute from '../controls/Mute.svelte';

  interface Props {
    view: { canWithdraw: boolean; isOver: boolean };
    send: (event: { type: 'ASK_ABANDON' | 'ASK_WITHDRAW' }) => void;
  }

  const { view, send }: Props = $props();
</script>

<Back />
<span class="grow"></span>
{#if !view.isOver}
  <IconButton
    icon={AbandonIcon}
    label={t('ui.abandonMatch')}
    caption={t('ui.abandonCaption')}
    stacked
    onclick={() => send({ type: 'ASK_ABANDON' })}
  />
{/if}
{#if view.canWithdraw}
  <IconButton
    icon={WithdrawIcon}
    label={t('ui.withdraw')}
    caption={t('ui.withdraw')}
    stacked
    onclick={() => send({ type: 'ASK_WITHDRAW' })}
  />
{/if}
<Mute />
