import { childScreens, screen, screensFor, type Screens } from '$lib/runtime/screen-table';
import { signInScreensWith } from '../../sign-in/screens';
import type { LineUpContext, lineUpMachine } from '../line-up-machine';
import type { LineUpWords } from '../line-up-rules';
import NameList from './NameList.svelte';
import Table from './Table.svelte';
import { listView, tableView } from './views';

export function lineUpScreens(words: LineUpWords): Screens {
  const table = screen(Table, (context: LineUpContext) => tableView(context, words));
  const list = screen(NameList, (context: LineUpContext) => listView(context, words));
  return screensFor<typeof lineUpMachine, 'done'>({
    askCount: table,
    scoldCount: table,
    seat: childScreens(() => signInScreensWith(words)),
    askList: list,
    scoldList: list,
  });
}
