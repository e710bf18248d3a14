// The table that says which screen draws each state of a statechart.
import type { Component } from 'svelte';
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  SnapshotFrom,
  StateValue,
} from 'xstate';
import { childOf } from './chain';
import { STAND_IN } from './late-actor';

/** All that a screen gets. */
export interface ScreenProps<View, Event> {
  view: View;
  send: (event: Event) => void;
}

type Screen<View = unknown, Event = never> = Component<ScreenProps<View, Event>>;

/** A screen with its props, ready to draw. */
export interface Scene extends ScreenProps<unknown, never> {
  readonly screen: Screen;
  /** The name of the state that it shows. */
  readonly step: string;
}

type Leaf<Value> = Value extends string
  ? Value
  : { [Key in keyof Value]-?: Leaf<NonNullable<Value[Key]>> }[keyof Value];

/** The names of a statechart's innermost states. */
export type StepOf<Machine extends AnyStateMachine> = Leaf<SnapshotFrom<Machine>['value']>;

/** Finds the scene for a running statechart. It gives nothing for a state that has no screen. */
export type Screens = (actor: AnyActorRef) => Promise<Scene | undefined>;

/** One row of a table. */
export type Entry<Context, Event, Step> = (
  snapshot: AnyMachineSnapshot & { context: Context },
  send: (event: Event) => void,
  step: Step,
) => Promise<Scene | undefined>;

/** A screen, and how its view is made. `snapshot` is for a state with parallel regions. */
export function screen<Context, Event, View, Step extends string>(
  component: Screen<View, Event>,
  viewOf: (context: Context, step: Step, snapshot: AnyMachineSnapshot) => View,
): Entry<Context, Event, Step> {
  return async (snapshot, send, step) => ({
    screen: component as Screen,
    view: viewOf(snapshot.context, step, snapshot),
    send,
    step,
  });
}

/** A row whose screen is fetched when it is first wanted. */
export function lateScreen<Context, Event, Step>(
  load: () => Promise<Entry<Context, Event, Step>>,
): Entry<Context, Event, Step> {
  return async (...request) => (await load())(...request);
}

/** A row for a state that invokes another statechart, which has a table of its own. */
export function childScreens(
  load: () => Screens | Promise<Screens>,
): Entry<unknown, never, string> {
  return async (snapshot) => {
    const child = childOf(snapshot);
    const inner: AnyMachineSnapshot | undefined = child?.getSnapshot();
    const shown = inner?.machine.id === STAND_IN ? childOf(inner) : child;
    return shown && (await load())(shown);
  };
}

/** Of parallel regions, the first names the step. */
function stepOf(value: StateValue): string {
  return typeof value === 'string' ? value : stepOf(Object.values(value)[0] ?? '');
}

/**
 * Makes a statechart's table. It needs a row for every innermost state but those that are listed
 * as `WithoutScreen`, so a state that is forgotten fails the type check.
 */
export function screensFor<
  Machine extends AnyStateMachine,
  WithoutScreen extends StepOf<Machine>,
>(table: {
  [Step in Exclude<StepOf<Machine>, WithoutScreen> & string]: Entry<
    ContextFrom<Machine>,
    EventFromLogic<Machine>,
    Step
  >;
}): Screens {
  const entries = table as Record<string, Entry<unknown, unknown, unknown> | undefined>;
  return async (actor) => {
    const snapshot: AnyMachineSnapshot = actor.getSnapshot();
    const step = stepOf(snapshot.value);
    return entries[step]?.(snapshot, (event) => actor.send(event), step);
  };
}
