import { sure } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import type { HoopsContext } from '../machines/route-machine';
import Result from './Result.svelte';

export const result = screen(Result, ({ match, invitesToSkill }: HoopsContext, step: string) => ({
  match: sure(match),
  invitesToSkill,
  isScolded: step === 'scoldAgain',
}));
