// A running statechart and those that it has invoked, taken as one.
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { Tag } from './contract';

function snapshotOf(actor: AnyActorRef): AnyMachineSnapshot {
  return actor.getSnapshot();
}

/** The statechart that this state has invoked, if it has. */
export function childOf({ children }: AnyMachineSnapshot): AnyActorRef | undefined {
  return Object.values<AnyActorRef>(children).find((child) => 'value' in child.getSnapshot());
}

/** Innermost first. */
export function chainOf(actor: AnyActorRef): AnyActorRef[] {
  const child = childOf(snapshotOf(actor));
  return child ? [...chainOf(child), actor] : [actor];
}

export function hasTag(actor: AnyActorRef, tag: Tag): boolean {
  return chainOf(actor).some((each) => snapshotOf(each).hasTag(tag));
}

/** Calls back whenever any statechart of the chain moves, those invoked later too. */
export function followChain(root: AnyActorRef, onMove: () => void): void {
  const followed = new WeakSet<AnyActorRef>();

  function follow(): void {
    for (const actor of chainOf(root).filter((each) => !followed.has(each))) {
      followed.add(actor);
      // An error climbs to the root, whose owner hears it there.
      actor.subscribe({ next: follow, error: () => undefined });
    }
    onMove();
  }

  follow();
}
