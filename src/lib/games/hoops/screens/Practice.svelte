<script lang="ts">
  import { range } from '$lib/core/lists';
  import { prefer, preferences } from '$lib/platform/preferences.svelte';
  import Back from '$lib/ui/controls/Back.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Court from '../arena/Court.svelte';
  import MeterButton from '../arena/MeterButton.svelte';
  import ShootingArea from '../arena/ShootingArea.svelte';
  import type { HoopsContext, HoopsEvent } from '../machines/route-machine';
  import { meterFlick, type Flick } from '../physics/aim';
  import { spotOf } from '../physics/court';
  import { stationName, STATIONS, type Ball } from '../rules/turn';

  const { view, send }: ScreenProps<HoopsContext['practice'], HoopsEvent> = $props();

  let court = $state<Court>();
  let meter: MeterButton;

  const station = $derived(view.station);
  /** Counted up by the court, and back to nothing at a new station. */
  let landed = $state(0);
  const balls = $derived(
    range(view.shots.length + 5).map((): Ball => ({
      station,
      kind: STATIONS[station] === 'starry' ? 'starry' : 'regular',
    })),
  );
  const made = $derived(view.shots.slice(0, landed).filter((shot) => shot.made).length);

  function shoot(flick: Flick): void {
    prefer({ hasFlicked: true });
    send({ type: 'SHOOT', flick });
  }

  function moveTo(next: number): void {
    if (next === station || next < 0) return;
    landed = 0;
    send({ type: 'MOVE_TO', station: next });
  }
</script>

<Screen
  tone="arena"
  keys={{
    Space: () => meter.press(),
    digit: (key) => moveTo(STATIONS.findIndex((rack) => String(rack) === key)),
  }}
>
  {#snippet backdrop()}
    {#key station}<Court
        bind:this={court}
        bind:landed
        {balls}
        shots={view.shots}
        pace="live"
        coaches={!preferences().hasFlicked}
      />{/key}
  {/snippet}
  {#snippet bar()}<Back onclick={() => send({ type: 'BACK' })} /><span class="grow"></span><Mute
    />{/snippet}
  {#snippet head()}
    <div class="wrap">
      <h1 class="grow">Practice</h1>
      <p class="display">{made} of {landed}</p>
    </div>
    <select
      class="entry"
      aria-label="Station"
      value={station}
      onchange={(event) => moveTo(Number(event.currentTarget.value))}
    >
      {#each STATIONS as rack, index (index)}
        <option value={index}>
          {stationName(index)}{rack === 'starry' ? (index < 3 ? ', left' : ', right') : ''}
        </option>
      {/each}
    </select>
  {/snippet}
  <ShootingArea onflick={shoot} ontap={() => court?.finish()} />
  {#snippet actions()}<MeterButton
      bind:this={meter}
      onrelease={(heldFor) => shoot(meterFlick(spotOf(station), heldFor))}
    />{/snippet}
</Screen>

<style>
  h1 {
    flex-basis: auto;
  }
  p {
    color: var(--gold);
  }
</style>
