import { screen, screensFor } from '$lib/runtime/screen-table';
import type { nameListMachine } from '../name-list-machine';
import NameList from './NameList.svelte';
import { nameListView } from './views';

const list = screen(NameList, nameListView);

export const nameListScreens = screensFor<typeof nameListMachine, 'answered'>({
  askList: list,
  scoldList: list,
});
