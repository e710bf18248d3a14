import type { Assist } from './assist';
import { parseName, parseStatement, tidied, type TextProblem } from './names';
import { accept, refuse, sure, type Result } from './result';
import type { Thumbs } from './thumb';

export const AVATARS = [
  'fox',
  'owl',
  'panda',
  'frog',
  'lion',
  'koala',
  'penguin',
  'octopus',
  'monkey',
  'cat',
  'dog',
  'pig',
  'bear',
  'chick',
  'alien',
  'ghost',
] as const;

export const ALL_AVATARS = [...AVATARS, 'robot', 'mage'] as const;
export type Avatar = (typeof ALL_AVATARS)[number];

/** How a player appears to the table. */
export interface Persona {
  readonly name: string;
  /** Empty for a guest, and for a saved player who has not chosen one. */
  readonly statement: string;
  readonly avatar: Avatar;
  /** None, if it is missing. */
  readonly assist?: Assist;
}

export interface Profile extends Persona {
  readonly id: string;
  readonly thumbs?: Thumbs;
  /** The latest matches that the Mind reader was told to forget. Ids hold whatever the clock says. */
  readonly forgotten?: readonly string[];
  /** It also recalls nothing that was played up to this time. */
  readonly forgottenAt?: number;
  /** Other ids of the same person: from imported backups, or made while storage was away. */
  readonly aliases?: readonly string[];
}

/** Why a well-formed name cannot be used here. */
export type NameClash =
  | { readonly code: 'computersName' | 'firstPlayersName' | 'savedName' }
  | { readonly code: 'seatedName'; readonly seat: number };

/** What is wrong with a form, field by field. */
export interface Scolding {
  readonly name?: TextProblem | NameClash;
  readonly statement?: TextProblem;
}

export type NameRule = (name: string) => NameClash | undefined;

/** Checks the name and statement. It leaves out the assist, which not every form asks for. */
export function parsePersona(
  typed: Persona,
  objection: NameRule,
  { needsStatement = true } = {},
): Result<Persona, Scolding> {
  const name = parseName(typed.name);
  const isLeftOut = !needsStatement && tidied(typed.statement) === '';
  const statement = isLeftOut ? accept('') : parseStatement(typed.statement);
  const nameProblem = name.ok ? objection(name.value) : name.problem;
  if (name.ok && statement.ok && !nameProblem) {
    return accept({ name: name.value, statement: statement.value, avatar: typed.avatar });
  }
  return refuse({ name: nameProblem, statement: statement.ok ? undefined : statement.problem });
}

export function profileWithId(profiles: readonly Profile[], id: string): Profile | undefined {
  return (
    profiles.find((profile) => profile.id === id) ??
    profiles.find(({ aliases }) => aliases?.includes(id))
  );
}

export function profileNamed(profiles: readonly Profile[], name: string): Profile | undefined {
  const wanted = tidied(name);
  return profiles.find((profile) => profile.name === wanted);
}

/** The saved profile of that name brought up to date, or else a new one. */
export function profileFor(
  persona: Persona,
  profiles: readonly Profile[],
  makeId: () => string,
): Profile {
  return { ...(profileNamed(profiles, persona.name) ?? { id: makeId() }), ...persona };
}

export function avatarNumber(index: number): Avatar {
  return sure(AVATARS[index % AVATARS.length]);
}

/** An avatar that nobody has, while any is left. */
export function freeAvatar(taken: readonly Persona[]): Avatar {
  const free = AVATARS.find((avatar) => !taken.some((persona) => persona.avatar === avatar));
  return free ?? avatarNumber(taken.length);
}

/** The same player with this much assist. None is kept as no value at all. */
export function withAssist<P extends Persona>(player: P, assist?: Assist): P {
  return { ...player, assist: assist === 'none' ? undefined : assist };
}

/** `own`, with any statement, assist or pace that only `other`, a second profile of the same person, has. */
export function completedFrom(own: Profile, other: Profile): Profile {
  const thumbs = (own.thumbs ?? other.thumbs) && { ...other.thumbs, ...own.thumbs };
  return {
    ...own,
    statement: own.statement || other.statement,
    assist: own.assist ?? other.assist,
    thumbs,
  };
}
