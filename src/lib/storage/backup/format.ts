import type { Match } from '$lib/core/match';
import type { Profile } from '$lib/core/profile';
import { accept, refuse, type Result } from '$lib/core/result';
import { parseProfile } from '$lib/core/schema';
import { formatCount } from '$lib/language/format';
import { parseMatch, recordFor } from '../games';
import { parseJson } from './text';

const FORMAT = 'shoot-backup';
const BACKUP_VERSION = 1;
const MOST_MATCHES = 500_000;
const MOST_PROFILES = 10_000;

export interface Backup {
  readonly profiles: readonly Profile[];
  readonly matches: readonly Match[];
}

export function isFinished(match: Match): boolean {
  return recordFor(match).statusOf(match) === 'finished';
}

/** A record to a line, so that the file can be read and compared. */
export function makeBackupText({ profiles, matches }: Backup): string {
  const lines = (records: readonly object[]): string =>
    records.map((record) => `\n${JSON.stringify(record)}`).join(',');
  const note = 'Players and finished matches only.';
  return `{"format":"${FORMAT}","version":${BACKUP_VERSION},"note":"${note}",\n"profiles":[${lines(profiles)}\n],\n"matches":[${lines(matches)}\n]}\n`;
}

function parseFinishedMatch(data: unknown): Result<Match> {
  const match = parseMatch(data);
  return match.ok && !isFinished(match.value) ? refuse('it is not finished') : match;
}

function parseList<T extends { id: string }>(
  list: unknown,
  [one, many]: [string, string],
  most: number,
  parse: (data: unknown) => Result<T>,
): Result<T[]> {
  if (!Array.isArray(list))
    return refuse(`That backup is damaged: its list of ${many} is missing.`);
  if (list.length > most)
    return refuse(`That backup has too many ${many}: the limit is ${formatCount(most)}.`);
  const records = new Map<string, T>();
  for (const [index, data] of list.entries()) {
    const record = parse(data);
    if (!record.ok)
      return refuse(`${one} ${index + 1} in that backup is impossible: ${record.problem}.`);
    if (records.has(record.value.id))
      return refuse(`${one} ${index + 1} in that backup has the id of an earlier one.`);
    records.set(record.value.id, record.value);
  }
  return accept([...records.values()]);
}

/** Checks a backup whole. Nothing of one that fails is used. */
export function parseBackup(text: string): Result<Backup> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const { format, version, ...lists } = json.value as Record<string, unknown>;
  if (format !== FORMAT) return refuse('That is not a Shoot! backup.');
  if (typeof version === 'number' && version > BACKUP_VERSION) {
    return refuse('A newer version of Shoot! made that backup. Update this app, then import it.');
  }
  if (version !== BACKUP_VERSION)
    return refuse('That backup is damaged: its version is missing or unknown.');

  const profiles = parseList(lists.profiles, ['Player', 'players'], MOST_PROFILES, parseProfile);
  if (!profiles.ok) return profiles;
  const matches = parseList(lists.matches, ['Match', 'matches'], MOST_MATCHES, parseFinishedMatch);
  return matches.ok ? accept({ profiles: profiles.value, matches: matches.value }) : matches;
}
