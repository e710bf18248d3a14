import { sure } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import { offersFor } from '$lib/table/offers/offers';
import type { HoopsContext } from '../machines/route-machine';
import { hoopsRecord } from '../rules/record';
import { resultView } from './result-view';
import Result from './Result.svelte';

export const result = screen(
  Result,
  ({ match, services, invitesToSkill }: HoopsContext, step: string) => ({
    ...resultView(sure(match), services, step === 'scoldAgain'),
    invitesToSkill,
    offers: offersFor(sure(match), hoopsRecord, services.profiles()),
  }),
);
