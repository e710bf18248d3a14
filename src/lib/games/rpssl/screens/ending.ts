import { sure, unwrap } from '$lib/core/result';
import { screen } from '$lib/runtime/screen-table';
import { duelOf, type RpsslContext } from '../machines/route-machine';
import { hasMindReader } from '../machines/match-machine';
import { replay } from '../rules/replay';
import { whatWasNoticed } from '../strategies/noticing';
import End from './End.svelte';

export const end = screen(End, (context: RpsslContext) => {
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
