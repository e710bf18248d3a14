<script lang="ts">
  import { t } from '$lib/language';
  import Message from '$lib/ui/screen/Message.svelte';
  import Ball from '$lib/ui/theme/Ball.svelte';
  import BallLegend from './BallLegend.svelte';
  import CourtMap from './CourtMap.svelte';
  import { stationName } from './names';
</script>

<h2 class="display">{t('hoops.title')}</h2>
<p>{t('hoops.howBalls')}</p>
<p><Message id="hoops.howMoneyRack" /></p>
<div>
  <CourtMap label={t('hoops.howStations')}>
    {#snippet marker(station)}
      {const isStarry = $derived(station.holds === 'starry')}
      <Ball size={isStarry ? '2.4em' : '3em'} kind={isStarry ? 'starry' : 'regular'} />{stationName(
        station,
      )}
    {/snippet}
  </CourtMap>
</div>
<BallLegend />
<p><Message id="hoops.howLengths" /></p>
<p><Message id="hoops.howClassic" /></p>
<p><Message id="hoops.howSkill" /></p>
<p><Message id="hoops.howPace" /></p>
<p><Message id="hoops.howAssist" /></p>
<p><Message id="hoops.howCourt" /></p>
<p><Message id="hoops.howContest" /></p>

<style>
  div {
    width: min(100%, 300px);
    margin-inline: auto;
  }
</style>
