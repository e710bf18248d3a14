import { sure, unwrap } from '$lib/core/result';
import { show } from '$lib/ui/scene';
import { duelOf, type RpsslContext } from '../machine';
import { hasMindReader } from '../match-machine';
import { replay } from '../rules';
import { whatWasNoticed } from '../strategies/noticing';
import End from './End.svelte';

export const end = show(End, (context: RpsslContext) => {
  const match = sure(duelOf(context.match));
  const exchanges = unwrap(replay(match)).rounds.map(({ throws: [other, own] }) => ({
    own,
    other,
  }));
  return {
    match,
    noticed: hasMindReader(match) ? whatWasNoticed(context.past, exchanges) : undefined,
  };
});
