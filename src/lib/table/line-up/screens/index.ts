import { screensFor, screen } from '$lib/runtime/screen-table';
import type { lineUpMachine } from '../line-up-machine';
import NameList from './NameList.svelte';
import SeatForm from './SeatForm.svelte';
import Table from './Table.svelte';
import { listView, seatView, tableView } from './views';

export const presentLineUp = screensFor<typeof lineUpMachine, 'done'>({
  askCount: screen(Table, tableView),
  scoldCount: screen(Table, tableView),
  askSeat: screen(SeatForm, seatView),
  scoldSeat: screen(SeatForm, seatView),
  askList: screen(NameList, listView),
  scoldList: screen(NameList, listView),
});
