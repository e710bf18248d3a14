import type { Component } from 'svelte';
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  StateValue,
  SnapshotFrom,
} from 'xstate';

/** All that a screen gets. */
export interface ScreenProps<View, Event> {
  view: View;
  send: (event: Event) => void;
}

type Screen<View = unknown, Event = never> = Component<ScreenProps<View, Event>>;

/** A screen, ready to draw. */
export interface Scene extends ScreenProps<unknown, never> {
  readonly screen: Screen;
  /** The state that it shows. */
  readonly step: string;
}

type Leaf<Value> = Value extends string
  ? Value
  : { [Key in keyof Value]-?: Leaf<NonNullable<Value[Key]>> }[keyof Value];

/** The names of a statechart's innermost states. */
export type StepOf<Machine extends AnyStateMachine> = Leaf<SnapshotFrom<Machine>['value']>;

/** Draws an actor's current state. It gives nothing for a state that has no screen. */
export type Presenter = (actor: AnyActorRef) => Promise<Scene | undefined>;

interface Sender<Event> {
  send: (event: Event) => void;
  getSnapshot: () => unknown;
}

type Entry<Context, Event, Step> = (
  context: Context,
  actor: Sender<Event>,
  step: Step,
) => Promise<Scene | undefined>;

/** A table entry: a screen, and how its view is cut from the context. */
export function show<Context, Event, View, Step extends string>(
  screen: Screen<View, Event>,
  viewOf: (context: Context, step: Step) => View,
): Entry<Context, Event, Step> {
  return async (context, actor, step) => ({
    screen: screen as Screen,
    view: viewOf(context, step),
    send: (event) => actor.send(event),
    step,
  });
}

/** A table entry whose screen loads when it is first wanted. */
export function lateScreen<Context, Event, Step>(
  load: () => Promise<Entry<Context, Event, Step>>,
): Entry<Context, Event, Step> {
  return async (context, actor, step) => (await load())(context, actor, step);
}

/** A table entry for a state that invokes another statechart, whose screens may load late. */
export function childScreens(
  load: () => Presenter | Promise<Presenter>,
): Entry<unknown, never, string> {
  return async (_context, actor) => {
    const [child] = Object.values(
      (actor.getSnapshot() as AnyMachineSnapshot).children as Record<string, AnyActorRef>,
    );
    // The child may move on while its screens load, and what it does next is not yet stored.
    const snapshot: unknown = child?.getSnapshot();
    const present = await load();
    return child && child.getSnapshot() === snapshot ? present(child) : undefined;
  };
}

function stepOf(value: StateValue): string {
  return typeof value === 'string' ? value : stepOf(Object.values(value)[0] ?? '');
}

/** One entry for each state that people see. A missing one fails the type check. */
export type ScreenTable<Machine extends AnyStateMachine, Unseen extends StepOf<Machine>> = {
  [Step in Exclude<StepOf<Machine>, Unseen> & string]: Entry<
    ContextFrom<Machine>,
    EventFromLogic<Machine>,
    Step
  >;
};

export function presenterFor<Machine extends AnyStateMachine, Unseen extends StepOf<Machine>>(
  table: ScreenTable<Machine, Unseen>,
): Presenter {
  const entries = table as Record<string, Entry<unknown, unknown, string> | undefined>;
  return async (actor) => {
    const { value, context } = actor.getSnapshot() as AnyMachineSnapshot;
    const step = stepOf(value);
    return entries[step]?.(context, actor, step);
  };
}

/** A game, as its route hands it to the page that plays it. */
export interface Playable {
  readonly route: string;
  readonly title: string;
  /** Its input is an `Opening`, and its context has the current `match`, if there is one. */
  readonly machine: AnyStateMachine;
  readonly present: Presenter;
  /** Each fetches screens that come after the first. */
  readonly late: Record<'playing' | 'ending', () => Promise<unknown>>;
}
