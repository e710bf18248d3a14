import * as v from 'valibot';
import { MATCH_VERSION, type Match } from './match';
import { parseName, parseStatement, tidied } from './names';
import { ALL_AVATARS, type Profile } from './profile';
import { accept, refuse, type Result } from './result';
import { LEVELS, type Seat } from './seat';

const LAST_DATE = 8.64e15;

function textThatPasses(parse: (text: string) => Result<string>): v.GenericSchema<string> {
  return v.pipe(
    v.custom<string>((text) => typeof text === 'string' && parse(text).ok),
    v.transform(tidied),
  );
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.custom<number>(
    (input) =>
      typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most,
  );
}

const id = v.custom<string>((input) => typeof input === 'string' && /^[\w-]{1,64}$/.test(input));
const time = wholeNumber(0, LAST_DATE);
const persona = {
  name: textThatPasses(parseName),
  statement: textThatPasses(parseStatement),
  avatar: v.picklist(ALL_AVATARS),
};

const profile: v.GenericSchema<Profile> = v.object({
  id,
  ...persona,
  forgotten: v.optional(v.array(id)),
  forgottenAt: v.optional(time),
  aliases: v.optional(v.array(id)),
});

const seat: v.GenericSchema<Seat> = v.variant('kind', [
  v.object({ kind: v.literal('profile'), id, ...persona }),
  v.object({ kind: v.literal('guest'), ...persona, statement: v.literal('') }),
  v.object({ kind: v.literal('computer'), level: v.picklist(LEVELS), ...persona }),
]);

function parseShape<T>(schema: v.GenericSchema<T>, data: unknown): Result<T> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return accept(parsed.output);
  const path = v.getDotPath(parsed.issues[0]);
  return refuse(path ? `its “${path}” is missing or not allowed` : 'it is not a record');
}

export function parseProfile(data: unknown): Result<Profile> {
  return parseShape(profile, data);
}

/** Makes a game's parser, which checks a record's shape and then replays it under the rules. */
export function matchParser<Game extends string, Settings, Fact>(
  game: Game,
  settings: v.GenericSchema<Settings>,
  fact: v.GenericSchema<Fact>,
  replay: (match: Match<Game, Settings, Fact>) => Result<unknown>,
): (data: unknown) => Result<Match<Game, Settings, Fact>> {
  const schema = v.object({
    id,
    game: v.literal(game),
    version: v.literal(MATCH_VERSION),
    playedAt: time,
    settings,
    players: v.array(seat),
    facts: v.array(fact),
  }) as v.GenericSchema<Match<Game, Settings, Fact>>;

  return (data) => {
    const shape = parseShape(schema, data);
    if (!shape.ok) return shape;
    const ids = shape.value.players.flatMap((player) =>
      player.kind === 'profile' ? player.id : [],
    );
    if (new Set(ids).size < ids.length) return refuse('one player holds two seats');
    const replayed = replay(shape.value);
    return replayed.ok ? shape : replayed;
  };
}
