import { sure } from '$lib/core/result';
import { screen, screensFor } from '$lib/runtime/screen-table';
import type { GroupsContext, groupsMachine } from '../groups-machine';
import ConfirmRemoval from './ConfirmRemoval.svelte';
import Groups from './Groups.svelte';
import { groupsView } from './views';

const form = screen(Groups, groupsView);

export const groupsScreens = screensFor<typeof groupsMachine, 'done'>({
  askGroup: form,
  scoldGroup: form,
  confirmRemoval: screen(ConfirmRemoval, ({ removing }: GroupsContext) => sure(removing)),
});
