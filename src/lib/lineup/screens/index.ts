import { presenterFor, show } from '$lib/ui/scene';
import type { lineUpMachine } from '../machine';
import NameList from './NameList.svelte';
import SeatForm from './SeatForm.svelte';
import Table from './Table.svelte';
import { listView, seatView, tableView } from './views';

export const presentLineUp = presenterFor<typeof lineUpMachine, 'done'>({
  askCount: show(Table, tableView),
  scoldCount: show(Table, tableView),
  askSeat: show(SeatForm, seatView),
  scoldSeat: show(SeatForm, seatView),
  askList: show(NameList, listView),
  scoldList: show(NameList, listView),
});
