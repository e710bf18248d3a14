import { screen, screensFor, type Screens } from '$lib/runtime/screen-table';
import type { SignInContext, signInMachine } from '../sign-in-machine';
import SignIn from './SignIn.svelte';
import { signInView, type ComputerWords } from './views';

/** The sign-in's screens. A place that a computer can take needs `words`. */
export function signInScreensWith(words?: ComputerWords): Screens {
  const form = screen(SignIn, (context: SignInContext) => signInView(context, words));
  return screensFor<typeof signInMachine, 'answered'>({ askName: form, scoldName: form });
}

/** The screens for a place that only a person can take. */
export const signInScreens = signInScreensWith();
