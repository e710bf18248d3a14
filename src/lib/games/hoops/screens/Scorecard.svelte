<script lang="ts">
  import { nameOf, t } from '$lib/language';
  import { listed } from '$lib/language/format';
  import Button from '$lib/ui/controls/Button.svelte';
  import CountUp from '$lib/ui/match/CountUp.svelte';
  import MatchBar from '$lib/ui/match/MatchBar.svelte';
  import AssistTag from '$lib/ui/players/AssistTag.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Who from '$lib/ui/players/Who.svelte';
  import type { MatchEvent } from '../machines/match-context';
  import { scoreOf } from '../rules/turn';
  import TurnTable from './TurnTable.svelte';
  import type { ScorecardView } from './views';

  const { view, send }: ScreenProps<ScorecardView, MatchEvent> = $props();
  const proceed = (): void => send({ type: 'CONTINUE' });
</script>

<Screen keys={{ Enter: proceed, Space: proceed }}>
  {#snippet bar()}<MatchBar {view} {send} />{/snippet}
  {#snippet head()}
    <Who avatar={view.shooter.avatar}>
      <h1 aria-describedby="total remark"><Name player={view.shooter} large /></h1>
      <AssistTag player={{ assist: view.countedAssist }} />
      <p id="remark" class="highlight">
        {[view.stage, view.turn.timedOut && t('hoops.outOfTime'), view.remark]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {#snippet figure()}<span id="total"><CountUp value={scoreOf(view.turn)} /></span>{/snippet}
    </Who>
    {#if view.nextRound}
      <p class="card">
        <Message
          id="hoops.nextRound"
          values={{
            round: view.nextRound.name,
            shooters: listed(view.nextRound.shooters.map(nameOf)),
          }}
        />
      </p>
    {/if}
  {/snippet}
  <TurnTable turn={view.turn} caption={t('hoops.scorecardCaption')} />
  {#snippet actions()}
    <p class="centred">
      {#if view.next}
        <Message id="hoops.nextShooter" values={{ player: view.next }} />
      {:else}
        {t('hoops.nextResult')}
      {/if}
    </p>
    <Button key="Enter" onclick={proceed}>{t('common.continue')}</Button>
  {/snippet}
</Screen>

<style>
  .centred {
    font-size: min(1rem, 6vw);
  }
</style>
