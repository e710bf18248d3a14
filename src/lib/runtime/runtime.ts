import { createActor, type AnyActorRef, type AnyMachineSnapshot } from 'xstate';
import { BOOKMARKS, type Bookmark } from '$lib/core/bookmark';
import { withStatements } from '$lib/core/seat';
import { storageReady } from '$lib/storage/ready';
import { continues, type Match } from '$lib/core/match';
import type { Opening } from '$lib/core/services';
import { recordFor } from '$lib/catalogue';
import { onChange, type Change } from '$lib/storage/changes';
import { loadMatch, saveMatch, wasDiscarded, type StoredMatch } from '$lib/storage/matches';
import { withCurrentNames, savedProfiles } from '$lib/storage/profiles.svelte';
import type { Playable, Scene } from './screen-table';
import { services } from '$lib/pages/play/services';

export interface Audience {
  /** `run` counts the statecharts started, so that a new one gets new screens. */
  show(
    scene: Scene,
    match: Match | undefined,
    run: number,
    isInner: boolean,
    isInMatch: boolean,
  ): Promise<void>;
  /** The match cannot be opened, for this reason. */
  refuse(reason: string): void;
  leave(): void;
  fail(error: unknown): void;
}

const GONE = 'it was abandoned or deleted';

/** A statechart and those that it has invoked, innermost first. */
function chainOf(actor: AnyActorRef): AnyActorRef[] {
  const { children } = actor.getSnapshot() as AnyMachineSnapshot;
  const child = Object.values<AnyActorRef>(children).find((ref) => 'value' in ref.getSnapshot());
  return child ? [...chainOf(child), actor] : [actor];
}

function hasTag(actor: AnyActorRef, tag: string): boolean {
  return chainOf(actor).some((each) => (each.getSnapshot() as AnyMachineSnapshot).hasTag(tag));
}

function resuming({ match, bookmark }: StoredMatch): Omit<Opening<Match>, 'services'> {
  const resume = withCurrentNames(match);
  if (recordFor(match).statusOf(match) === 'finished')
    return { resume, bookmark: bookmark ?? 'result' };
  return {
    resume: { ...resume, players: withStatements(resume.players, savedProfiles()) },
    bookmark,
  };
}

/** Runs a game's statechart, and shows no state until the facts that led to it are stored. */
export class Session {
  readonly #playable: Playable;
  readonly #audience: Audience;
  readonly #stopListening = onChange((change) => this.#hear(change));
  #actor: AnyActorRef | undefined;
  #run = 0;
  /** The match as storage has it. */
  #stored: Match | undefined;
  #bookmark: Bookmark | undefined;
  /** Saving, showing and catching up take turns, in order. */
  #queue: Promise<void> = Promise.resolve();
  #isDue = false;
  #isClosed = false;

  constructor(playable: Playable, audience: Audience) {
    this.#playable = playable;
    this.#audience = audience;
  }

  /** Opens the match that an address names, to resume or to play again, or else the first screen. */
  open(query: URLSearchParams): void {
    const id = query.get('match') ?? query.get('again');
    this.#enqueue(async () => {
      const [loaded] = await Promise.all([id ? loadMatch(id) : undefined, storageReady()]);
      if (!loaded) return this.#start({});
      if (!loaded.ok) return this.#audience.refuse(loaded.problem);
      if (!loaded.value) return this.#start({});
      if (recordFor(loaded.value.match).route !== this.#playable.route)
        return this.#audience.refuse('it belongs to the other game');
      this.#start(
        query.has('match')
          ? resuming(loaded.value)
          : { again: withCurrentNames(loaded.value.match) },
      );
    });
  }

  /** Draws the current state again, for when something that it shows has changed. */
  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.#enqueue(() => this.#saveAndShow());
  }

  /** Does what the screen's own Back does. */
  back(): void {
    if (this.#actor) chainOf(this.#actor)[0]?.send({ type: 'BACK' });
  }

  close(): void {
    this.#isClosed = true;
    this.#stopListening();
    this.#enqueue(async () => {
      await this.#saveAndShow();
      this.#actor?.stop();
    });
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch((error: unknown) => this.#audience.fail(error));
  }

  #start(opening: Omit<Opening<Match>, 'services'>): void {
    if (this.#isClosed) return;
    this.#actor?.stop();
    this.#run++;
    this.#stored = opening.resume;
    this.#bookmark = opening.bookmark;
    this.#actor = createActor(this.#playable.machine, {
      input: { services, ...opening },
      // Unlike a subscription, this also hears from the statecharts that the game invokes.
      inspect: ({ type }) => type === '@xstate.snapshot' && this.redraw(),
    });
    this.#actor.subscribe({
      error: (error) => this.#audience.fail(error),
    });
    this.#actor.start();
  }

  async #saveAndShow(): Promise<void> {
    this.#isDue = false;
    const actor = this.#actor;
    const snapshot = actor?.getSnapshot() as AnyMachineSnapshot | undefined;
    if (!actor || !snapshot) return;

    if (snapshot.status === 'done') return this.#isClosed ? undefined : this.#audience.leave();

    const { match } = snapshot.context as { match?: Match };
    const isNews =
      match && (match.id !== this.#stored?.id || match.facts.length > this.#stored.facts.length);
    // A closed page shows nothing, so it has not moved on to any screen.
    const onScreen = this.#isClosed ? undefined : BOOKMARKS.find((name) => hasTag(actor, name));
    const bookmark = onScreen ?? (isNews ? undefined : this.#bookmark);
    const isInner = hasTag(actor, 'inner');
    const [scene, saving] = await Promise.all([
      this.#isClosed ? undefined : this.#playable.present(actor),
      match && (isNews || bookmark !== this.#bookmark) && saveMatch(match, bookmark ?? 'outcome'),
    ]);
    if (isNews && saving === 'stale') return this.#catchUp(match, { mustRestart: true });
    [this.#stored, this.#bookmark] = [match, bookmark];
    if (scene && !this.#isClosed)
      await this.#audience.show(scene, match, this.#run, isInner, !!match && bookmark !== 'result');
  }

  #hear({ matchId, erased }: Change): void {
    this.#enqueue(async () => {
      const match = this.#stored;
      if (!match || this.#actor?.getSnapshot().status !== 'active') return;
      if (erased || (matchId ?? match.id) === match.id)
        await this.#catchUp(match, { mustRestart: Boolean(erased) });
    });
  }

  /** Takes up what another tab has done to the match. */
  async #catchUp(match: Match, { mustRestart }: { mustRestart: boolean }): Promise<void> {
    const loaded = await loadMatch(match.id);
    const latest = loaded.ok ? loaded.value : undefined;
    if (latest) {
      if (mustRestart || !continues(match, latest.match)) this.#start(resuming(latest));
    } else if (mustRestart || (loaded.ok && (await wasDiscarded(match.id)))) {
      this.#actor?.stop();
      this.#actor = undefined;
      if (!this.#isClosed) this.#audience.refuse(loaded.ok ? GONE : loaded.problem);
    }
  }
}
