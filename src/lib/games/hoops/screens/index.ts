import { presentLineUp } from '$lib/lineup/screens';
import { presenterFor, showChild, showLate, type Playable } from '$lib/ui/scene';
import { hoopsMachine } from '../machine';
import { hoopsRecord } from '../record';

const playing = (): Promise<typeof import('./playing')> => import('./playing');
const ending = (): Promise<typeof import('./ending')> => import('./ending');
const result = showLate(async () => (await ending()).result);

export const hoops: Playable = {
  route: hoopsRecord.route,
  title: hoopsRecord.title,
  machine: hoopsMachine,
  late: { playing, ending },
  present: presenterFor<typeof hoopsMachine, 'opening' | 'home'>({
    lineUp: showChild(() => presentLineUp),
    practice: showLate(async () => (await playing()).practice),
    playing: showChild(async () => (await playing()).presentMatch),
    askAgain: result,
    scoldAgain: result,
  }),
};
