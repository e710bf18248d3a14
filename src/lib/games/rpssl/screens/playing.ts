import ConfirmAbandon from '$lib/ui/ConfirmAbandon.svelte';
import HandOver from '$lib/ui/HandOver.svelte';
import { presenterFor, show } from '$lib/ui/scene';
import type { RpsslContext } from '../machine';
import type { matchMachine } from '../match-machine';
import Pick from './Pick.svelte';
import Reveal from './Reveal.svelte';
import SignIn from './SignIn.svelte';
import { revealView, turnView } from './views';

type Passing =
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

export const presentMatch = presenterFor<typeof matchMachine, Passing>({
  pick: show(Pick, turnView),
  handOver: show(HandOver, turnView),
  chant: show(Reveal, revealView),
  clash: show(Reveal, revealView),
  draw: show(Reveal, revealView),
  roundWon: show(Reveal, revealView),
  confirmAbandon: show(ConfirmAbandon, ({ allowsWithdrawal }) => ({
    what: allowsWithdrawal ? 'whole tournament' : 'match',
  })),
});

export const signIn = show(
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
