import { presentLineUp } from '$lib/table/line-up/screens';
import { screensFor, childScreens, lateScreen, type Playable } from '$lib/runtime/screen-table';
import { hoopsMachine } from '../machines/route-machine';
import { hoopsRecord } from '../rules/record';

const playing = (): Promise<typeof import('./playing')> => import('./playing');
const ending = (): Promise<typeof import('./ending')> => import('./ending');
const result = lateScreen(async () => (await ending()).result);

export const hoops: Playable = {
  route: hoopsRecord.route,
  title: hoopsRecord.title,
  machine: hoopsMachine,
  late: { playing, ending },
  present: screensFor<typeof hoopsMachine, 'opening' | 'home'>({
    lineUp: childScreens(() => presentLineUp),
    practice: lateScreen(async () => (await playing()).practice),
    playing: childScreens(async () => (await playing()).presentMatch),
    askAgain: result,
    scoldAgain: result,
  }),
};
