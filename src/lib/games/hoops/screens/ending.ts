import { sure } from '$lib/core/result';
import { show } from '$lib/ui/scene';
import type { HoopsContext } from '../machine';
import Result from './Result.svelte';

export const result = show(Result, ({ match, invitesToSkill }: HoopsContext, step: string) => ({
  match: sure(match),
  invitesToSkill,
  isScolded: step === 'scoldAgain',
}));
