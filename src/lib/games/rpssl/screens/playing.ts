import ConfirmAbandon from '$lib/table/leaving/screens/ConfirmAbandon.svelte';
import HandOver from '$lib/table/HandOver.svelte';
import { screensFor, screen } from '$lib/runtime/screen-table';
import type { RpsslContext } from '../machines/route-machine';
import type { matchMachine } from '../machines/match-machine';
import Pick from './Pick.svelte';
import Reveal from './Reveal.svelte';
import SignIn from '$lib/table/sign-in/screens/SignIn.svelte';
import { revealView, turnView } from './views';

type WithoutScreen =
  | 'opening'
  | 'recalling'
  | 'resuming'
  | 'nextThrow'
  | 'asking'
  | 'thrown'
  | 'judging'
  | 'abandoned'
  | 'withdrawing'
  | 'ended';

export const presentMatch = screensFor<typeof matchMachine, WithoutScreen>({
  pick: screen(Pick, turnView),
  handOver: screen(HandOver, turnView),
  chant: screen(Reveal, revealView),
  clash: screen(Reveal, revealView),
  draw: screen(Reveal, revealView),
  roundWon: screen(Reveal, revealView),
  confirmAbandon: screen(ConfirmAbandon, ({ allowsWithdrawal }) => ({
    what: allowsWithdrawal ? 'whole tournament' : 'match',
  })),
});

export const signIn = screen(
  SignIn,
  ({ againstComputer, seats, services, scolding }: RpsslContext) => ({
    question: againstComputer
      ? 'Who takes on the computer?'
      : seats.length === 0
        ? 'Who throws first?'
        : 'And who throws second?',
    profiles: services.profiles(),
    offered: services.profiles().filter(({ name }) => !seats.some((seat) => seat.name === name)),
    scolding,
  }),
);
