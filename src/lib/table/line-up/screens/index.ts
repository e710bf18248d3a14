import { withMessages } from '$lib/language/loading';
import { childScreens, screen, screensFor, type Screens } from '$lib/runtime/screen-table';

import type { LineUpContext, lineUpMachine } from '../line-up-machine';
import type { LineUpWords } from '../line-up-rules';
import NameList from './NameList.svelte';
import Table from './Table.svelte';
import { listView, tableView } from './views';

/** A seat's form, which the line-up's first screen does not wait for. */
export const loadSeatForm = (): Promise<typeof import('../../sign-in/screens')> =>
  withMessages(import('../../sign-in/screens'));

export function lineUpScreens(words: LineUpWords): Screens {
  const table = screen(Table, (context: LineUpContext) => tableView(context, words));
  const list = screen(NameList, (context: LineUpContext) => listView(context, words));
  return screensFor<typeof lineUpMachine, 'done'>({
    askCount: table,
    scoldCount: table,
    seat: childScreens(async () => (await loadSeatForm()).signInScreensWith(words)),
    askList: list,
    scoldList: list,
  });
}
