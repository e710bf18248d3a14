import { withMessages } from '$lib/language/loading';
import { childScreens, screen, screensFor, type Screens } from '$lib/runtime/screen-table';
import { preloadForms } from '../late';
import type { LineUpContext } from '../line-up-context';
import type { lineUpMachine } from '../line-up-machine';
import type { LineUpWords } from './words';
import Table from './Table.svelte';
import { tableView } from './views';

const forms = (): Promise<typeof import('./forms')> => withMessages(import('./forms'));

/** Fetches the forms that a line-up opens, which its first screen does not wait for. */
export const loadForms = (): Promise<unknown> => Promise.all([forms(), preloadForms()]);

export function lineUpScreens(words: LineUpWords): Screens {
  const table = screen(Table, (context: LineUpContext) => tableView(context, words));
  return screensFor<typeof lineUpMachine, 'done'>({
    askCount: table,
    scoldCount: table,
    seat: childScreens(async () => (await forms()).signInScreensWith(words)),
    list: childScreens(async () => (await forms()).nameListScreens),
    groups: childScreens(async () => (await forms()).groupsScreens),
  });
}
