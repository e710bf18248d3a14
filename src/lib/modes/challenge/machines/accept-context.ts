// What accepting a link remembers and hears, and the match that comes of it.
import { makeMatch } from '$lib/core/match';
import { parseName } from '$lib/core/names';
import { profileNamed, withAssist, type Profile, type Scolding } from '$lib/core/profile';
import { refuse, sure, type Result } from '$lib/core/result';
import { asNamed, goesBy, withOwnAvatars, type Seat } from '$lib/core/seat';
import type { Services } from '$lib/core/services';
import { factsOf, type Challenge } from '$lib/games/hoops/link/challenge';
import type { SignInInput } from '$lib/table/sign-in/sign-in-machine';
import type { Arrival, Playable, Reply } from '../rules/arrival';
import { authorOf, nameBeside } from '../rules/author';
import { FRIEND, SENDER } from '../rules/challenge';

export interface AcceptInput {
  readonly services: Services;
  readonly challenge: Challenge;
}

export interface AcceptContext extends AcceptInput {
  readonly arrival?: Arrival;
  /** Who is at this phone. */
  readonly player?: Seat;
  readonly reply?: Reply;
  /** The saved player whom the link's author may be. */
  readonly namesake?: Profile;
  readonly problem?: Scolding['name'];
  /** Nothing, unless the link is accepted. */
  readonly playable?: Playable;
}

export type AcceptEvent =
  | { type: 'ACCEPT' }
  | { type: 'SAME_PERSON' }
  | { type: 'SOMEONE_ELSE' }
  | { type: 'SAVE'; text: string }
  | { type: 'NOT_NOW' }
  | { type: 'BACK' };

export function isReturning({ challenge }: AcceptInput): boolean {
  return challenge.turns.length > 1;
}

/** A guest who played last is offered the seat, so that their Daily is found. */
export function signInFor({ services, arrival }: AcceptContext): SignInInput {
  const sender = arrival?.sender;
  const last = services
    .lastTable()
    .find(({ kind, name }) => kind !== 'computer' && name !== sender?.name);
  return {
    services,
    place: { kind: 'seat', index: FRIEND },
    clashOf: (name) =>
      sender && goesBy(sender, name, services.shownName)
        ? { code: 'seatedName', seat: SENDER }
        : undefined,
    occupant: last?.kind === 'guest' ? { ...last, isUnnamed: undefined } : undefined,
  };
}

/** The saved player of a name, unless that is who is at this phone. */
export function namesakeOf({ services, player }: AcceptContext, name: string): Profile | undefined {
  return name === player?.name ? undefined : profileNamed(services.profiles(), name);
}

export function parseAuthorName(
  context: AcceptContext,
  text: string,
): Result<string, NonNullable<Scolding['name']>> {
  const name = parseName(text);
  return name.ok && goesBy(sure(context.player), name.value, context.services.shownName)
    ? refuse({ code: 'seatedName', seat: isReturning(context) ? SENDER : FRIEND })
    : name;
}

/** The author unsaved, under a name that is nobody else's here. */
export function guestAuthor({ services, challenge, player }: AcceptContext): Seat {
  const { name, statement, avatar } = authorOf(challenge);
  const taken = [sure(player), ...services.profiles()].map((other) => other.name);
  const guest: Seat = { kind: 'guest', name: nameBeside(name, taken), statement: '', avatar };
  return statement ? asNamed(guest) : guest;
}

/** The match against the link's author. Each turn that is shot already keeps its assist. */
export function playableWith(context: AcceptContext, author: Seat): Playable {
  const { services, challenge, arrival, player, reply } = context;
  const own = reply?.unfinished ? undefined : reply;
  const turns = own?.turn ? [...challenge.turns, own.turn] : challenge.turns;
  const pair = isReturning(context) ? [sure(player), author] : [author, sure(player)];
  const players = pair.map((seat, index) => withAssist(seat, (turns[index] ?? seat).assist));
  const { course, day } = challenge.settings;
  const settings = {
    course,
    day,
    linkId: challenge.id,
    answer: own?.answer ?? 'received',
    statement: authorOf(challenge).statement,
  };
  return {
    match: {
      ...makeMatch(services, 'challenge', settings, withOwnAvatars(players)),
      id: sure(arrival).matchId,
      facts: turns.flatMap(factsOf),
    },
    bookmark: turns.length > 1 ? 'result' : 'move',
  };
}
