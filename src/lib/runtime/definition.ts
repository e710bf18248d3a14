import type { Component } from 'svelte';
import type { Bout } from '$lib/core/bout';
import type { Match } from '$lib/core/match';
import type { BadgeMaker } from '$lib/ui/results/badge';

/** How one kind of match is drawn outside its own route. */
export interface GameFace<M extends Match = Match> {
  /** A finished match in full. */
  readonly Detail: Component<{ match: M }>;
  readonly badgesOf: BadgeMaker;
}

/** A kind of record that never mixes with another. */
export interface Discipline {
  /** As in a `Bout`. */
  readonly id: string;
  readonly title: string;
  /** A player's charts, from their bouts in this discipline. */
  readonly Charts: Component<{ bouts: readonly Bout[]; player: { id: string; name: string } }>;
}
