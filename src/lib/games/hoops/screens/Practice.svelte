<script lang="ts">
  import { range } from '$lib/core/lists';
  import { t } from '$lib/language';
  import Back from '$lib/ui/controls/Back.svelte';
  import Mute from '$lib/ui/controls/Mute.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import Court from '../arena/Court.svelte';
  import MeterButton from '../arena/MeterButton.svelte';
  import ShootingArea from '../arena/ShootingArea.svelte';
  import type { PracticeEvent } from '../machines/practice-machine';
  import type { Flick } from '../physics/aim';
  import { STATIONS, type Ball, type Station } from '../rules/course';
  import { stationName } from './names';
  import type { PracticeView } from './views';

  const { view, send }: ScreenProps<PracticeView, PracticeEvent> = $props();

  /** The rack never empties: it always holds this many. */
  const SPARE_BALLS = 5;

  let court = $state<Court>();
  /** Counted up by the court, and back to nothing at a new station. */
  let landed = $state(0);

  const station = $derived(view.station);
  const balls = $derived(
    range(view.shots.length + SPARE_BALLS).map((): Ball => ({
      station,
      kind: station.holds === 'starry' ? 'starry' : 'regular',
    })),
  );
  const made = $derived(view.shots.slice(0, landed).filter((shot) => shot.made).length);

  const shoot = (flick: Flick): void => send({ type: 'SHOOT', flick });
  const pressMeter = (): void => send({ type: 'PRESS_METER' });

  function moveTo(next: Station | undefined): void {
    if (!next || next === station) return;
    landed = 0;
    send({ type: 'MOVE_TO', station: next });
  }

  function labelOf(choice: Station): string {
    if (choice.holds !== 'starry') return stationName(choice);
    return t(choice.spot.around < 0 ? 'hoops.starryLeft' : 'hoops.starryRight');
  }
</script>

<Screen
  tone="arena"
  keys={{
    Space: pressMeter,
    digit: (key) => moveTo(STATIONS.find(({ holds }) => String(holds) === key)),
  }}
>
  {#snippet backdrop()}
    {#key station}<Court
        bind:this={court}
        bind:landed
        {balls}
        shots={view.shots}
        tempo="live"
        ribbon=""
        reducesMotion={view.reducesMotion}
      />{/key}
  {/snippet}
  {#snippet bar()}<Back onclick={() => send({ type: 'BACK' })} /><span class="grow"></span><Mute
    />{/snippet}
  {#snippet head()}
    <div class="wrap">
      <h1 class="grow">{t('hoops.practiceTitle')}</h1>
      <p class="display">{t('hoops.practiceTally', { made, shot: landed })}</p>
    </div>
    <select
      class="entry"
      aria-label={t('hoops.practiceStation')}
      value={STATIONS.indexOf(station)}
      onchange={(event) => moveTo(STATIONS[Number(event.currentTarget.value)])}
    >
      {#each STATIONS as choice, index (index)}
        <option value={index}>
          {labelOf(choice)}
        </option>
      {/each}
    </select>
  {/snippet}
  <ShootingArea onflick={shoot} ontap={() => court?.finish()} />
  {#snippet actions()}<MeterButton startedAt={view.meterStartedAt} onpress={pressMeter} />{/snippet}
</Screen>

<style>
  h1 {
    flex-basis: auto;
  }
  p {
    color: var(--gold);
  }
</style>
