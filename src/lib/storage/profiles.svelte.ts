import type { Match } from '$lib/core/match';
import { profileNamed, type Profile } from '$lib/core/profile';
import { parseProfile } from '$lib/core/schema';
import { withProfiles } from '$lib/core/seat';
import { parseMatch } from '$lib/games/catalogue';
import { onChange, tellOtherTabs } from './changes';
import { commit } from './connection';
import { wholeList } from './lists';
import { read, write } from './outbox.svelte';
import type { Database } from './schema';
import { finishedList, UNDERWAY } from './summary';
import { markSaved, sameProfileAs, unsavedProfiles } from './unsaved';

let profiles = $state.raw<readonly Profile[]>([]);
let unreadable = $state(0);
let loading: Promise<void> | undefined;
/** Counts this tab's edits, so that a read which began before one is not believed. */
let edits = 0;

/** Every saved player, by name. Empty until `profilesLoaded` resolves. */
export function savedProfiles(): readonly Profile[] {
  return profiles;
}

export function unreadableProfileCount(): number {
  return unreadable;
}

/** A match with its players as they look today. */
export function current<M extends Match>(match: M): M {
  return { ...match, players: withProfiles(match.players, profiles) };
}

export function readableProfiles(records: readonly unknown[]): Profile[] {
  return records.map(parseProfile).flatMap((parsed) => (parsed.ok ? parsed.value : []));
}

function show(known: readonly Profile[]): void {
  const unsaved = [...unsavedProfiles.values()].filter((profile) => profile !== null);
  profiles = [...known.filter(({ id }) => !unsavedProfiles.has(id)), ...unsaved].sort((a, b) =>
    a.name.localeCompare(b.name),
  );
}

async function refresh(): Promise<void> {
  const editsBefore = edits;
  const records = await read((database) => database.getAll('profiles'));
  if (edits !== editsBefore) return refresh();
  if (!records) return;
  const readable = readableProfiles(records);
  unreadable = records.length - readable.length;
  show(readable);
}

export function profilesLoaded(): Promise<void> {
  if (!loading) onChange(({ matchId }) => matchId ?? (loading = refresh()));
  return (loading ??= refresh());
}

async function put(database: Database, profile: Profile): Promise<void> {
  const transaction = database.transaction('profiles', 'readwrite', { durability: 'strict' });
  await commit(transaction, async () => {
    const stored = readableProfiles(await transaction.store.getAll());
    const namesake = stored.some(({ id }) => id === profile.id)
      ? undefined
      : profileNamed(stored, profile.name);
    if (namesake) sameProfileAs.set(profile.id, namesake.id);
    await transaction.store.put(namesake ? { ...namesake, statement: profile.statement } : profile);
  });
}

/** Removes a profile, first writing its last name and avatar into the matches that outlive it. */
async function remove(database: Database, profile: Profile): Promise<void> {
  const transaction = database.transaction(['profiles', 'matches', 'summaries'], 'readwrite');
  const matches = transaction.objectStore('matches');
  const index = transaction.objectStore('summaries').index('lists');
  await commit(transaction, async () => {
    const ids = await Promise.all(
      [finishedList({ player: profile.id }), UNDERWAY].map((list) =>
        index.getAllKeys(wholeList(list)),
      ),
    );
    const restamp = async (id: string): Promise<void> => {
      const match = parseMatch(await matches.get(id));
      if (!match.ok) return;
      const players = withProfiles(match.value.players, [profile]);
      if (JSON.stringify(players) !== JSON.stringify(match.value.players))
        await matches.put({ ...match.value, players });
    };
    await Promise.all([
      ...ids.flat().map(restamp),
      transaction.objectStore('profiles').delete(profile.id),
    ]);
  });
}

async function change(
  id: string,
  value: Profile | null,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  edits++;
  unsavedProfiles.set(id, value);
  show(profiles);
  await write(`profile ${id}`, async (database) => {
    await work(database);
    markSaved(unsavedProfiles, id, value);
    tellOtherTabs({});
  });
}

export function saveProfile(profile: Profile): Promise<void> {
  return change(profile.id, profile, (database) => put(database, profile));
}

export function deleteProfile(profile: Profile): Promise<void> {
  return change(profile.id, null, (database) => remove(database, profile));
}
