<script lang="ts">
  import Ball from '$lib/ui/theme/Ball.svelte';
  import { STATIONS } from '../rules/turn';
  import BallLegend from './BallLegend.svelte';
  import CourtMap from './CourtMap.svelte';
</script>

<h2 class="display">Go Hooping</h2>
<p>
  Shoot 27 balls round the arc: five racks of five, and two deep Starry balls. Each rack ends with a
  money ball.
</p>
<p>
  First, make one rack your <span class="highlight">money rack</span>: all five of its balls are
  worth 2. The highest total wins, and 40 is perfect.
</p>
<div>
  <CourtMap label="The seven stations, in order">
    {#snippet marker(station)}
      {#if STATIONS[station] === 'starry'}<Ball size="2.4em" kind="starry" />Starry{:else}<Ball
          size="3em"
        />Rack {STATIONS[station]}{/if}
    {/snippet}
  </CourtMap>
</div>
<BallLegend />
<p><strong>Classic</strong> is pure luck: every ball is a coin toss.</p>
<p>
  <strong>Skill</strong> is your aim. Flick the ball at the hoop: faster goes further, and the deep balls
  need more. Or press Shoot, and again as the meter peaks.
</p>
<p>
  In a <strong>Contest</strong>, the best three (two, from a field of three) start again in a final.
  Ties are shot off, one rack each. In Skill a turn then has 70 seconds and a shoot-off 15, unless
  you double the clock or switch it off.
</p>

<style>
  div {
    width: min(100%, 300px);
    margin-inline: auto;
  }
</style>
