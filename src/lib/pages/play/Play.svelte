<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate, goto } from '$app/navigation';
  import type { Status } from '$lib/core/game-record';
  import type { Match } from '$lib/core/match';
  import { recordFor } from '$lib/catalogue';
  import { addressOf } from '$lib/platform/address';
  import { askToPersist } from '$lib/platform/persistence';
  import { catchBack, type BackCatcher } from '$lib/platform/phone-back';
  import { holdUpdates } from '$lib/platform/update.svelte';
  import { stayAwake } from '$lib/platform/wake-lock';
  import { preferences } from '$lib/platform/preferences.svelte';
  import { savedProfiles } from '$lib/storage/profiles.svelte';
  import { resumableMatches } from '$lib/storage/resumable';
  import type { Playable, Scene } from '$lib/runtime/screen-table';
  import Mishap from '../shell/Mishap.svelte';
  import { Session } from '$lib/runtime/runtime';

  const { game }: { game: Playable } = $props();

  const PRELOAD_AFTER = 300;

  let shown = $state.raw<{
    scene: Scene;
    run: number;
    match?: Match;
    status?: Status;
    isInMatch: boolean;
  }>();
  let refusal = $state<string>();
  let hasFailed = $state(false);
  let session: Session | undefined;
  let backCatcher: BackCatcher;
  let isLeaving = false;

  const isInMatch = $derived(shown?.isInMatch);

  /** A match has its own address, so that a reload comes back to it. */
  async function keepAddress(match: Match | undefined, isInner: boolean): Promise<void> {
    if (isLeaving) return;
    if (!isInner) await backCatcher.set(false);
    const address = new URL(addressOf(game.route, match && { match: match.id }), location.href);
    if (address.search !== location.search && !isLeaving)
      await goto(address, { replaceState: true, keepFocus: true, noScroll: true });
    if (isInner) await backCatcher.set(true);
  }

  /** A fetch that fails here is reported when its screen is wanted. */
  function preload(load: () => Promise<unknown>): void {
    load().catch(() => undefined);
  }

  async function show(
    scene: Scene,
    match: Match | undefined,
    run: number,
    isInner: boolean,
    isInMatch: boolean,
  ): Promise<void> {
    await keepAddress(match, isInner);
    if (!shown) setTimeout(() => Object.values(game.late).forEach(preload), PRELOAD_AFTER);
    // Finding the status replays the match, so it is kept until there is a new fact.
    const status =
      match === shown?.match ? shown?.status : match && recordFor(match).statusOf(match);
    if (shown && isInMatch !== shown.isInMatch) void resumableMatches();
    shown = { scene, run, match, status, isInMatch };
    if (status === 'finished' && !preferences().askedToPersist) void askToPersist();
  }

  function leave(): void {
    void resumableMatches();
    void goto(addressOf(), { replaceState: true });
  }

  function fail(error: unknown): void {
    console.error(error);
    hasFailed = true;
  }

  function open(query: URLSearchParams): void {
    session?.close();
    session = new Session(game, {
      show,
      fail,
      refuse: (reason) => ([refusal, shown] = [reason, undefined]),
      leave,
    });
    session.open(query);
    if (query.has('match')) preload(game.late.playing);
  }

  onMount(() => {
    backCatcher = catchBack(() => session?.back());
    open(new URLSearchParams(location.search));
    return () => {
      session?.close();
      backCatcher.stop();
    };
  });

  beforeNavigate(({ from, to, type, willUnload }) => {
    const staysHere = to?.route.id === from?.route.id;
    isLeaving = !staysHere && !willUnload;
    if (staysHere && to && type === 'popstate') open(to.url.searchParams);
  });

  $effect(() => (isInMatch ? untrack(holdUpdates) : undefined));
  $effect(() => (isInMatch ? stayAwake() : undefined));
  $effect(() => {
    savedProfiles();
    session?.redraw();
  });
</script>

<svelte:head><title>{game.title} · Shoot!</title></svelte:head>

{#if hasFailed}
  <Mishap />
{:else if refusal}
  <Mishap
    title="This match cannot be opened"
    message="That is because {refusal}. Nothing else has been touched."
  />
{:else if shown}
  <div data-step={shown.scene.step}>
    {#key shown.run}<shown.scene.screen view={shown.scene.view} send={shown.scene.send} />{/key}
  </div>
{/if}

<style>
  div {
    display: contents;
  }
</style>
