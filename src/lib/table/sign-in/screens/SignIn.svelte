<script lang="ts">
  import type { Profile, Scolding } from '$lib/core/profile';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Chip from '$lib/ui/controls/Chip.svelte';
  import PersonaForm from './PersonaForm.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { RpsslEvent } from '$lib/games/rpssl/machines/route-machine';

  interface View {
    question: string;
    profiles: readonly Profile[];
    /** The saved players who are not in the match yet. */
    offered: readonly Profile[];
    scolding?: Scolding;
  }

  const { view, send }: ScreenProps<View, RpsslEvent> = $props();

  let form = $state<PersonaForm>();

  const signIn = (): void => form && send({ type: 'SIGN_IN', persona: form.persona() });
</script>

<Screen resetKey={view.question} keys={{ Enter: signIn }}>
  {#snippet bar()}<Back onclick={() => send({ type: 'BACK' })} />{/snippet}
  {#snippet head()}
    <h1>{view.question}</h1>
    {#if view.offered.length > 0}
      <div class="wrap" role="group" aria-label="Saved players">
        {#each view.offered as profile (profile.id)}
          <Chip
            label={profile.name}
            avatar={profile.avatar}
            onclick={() => send({ type: 'SIGN_IN', persona: profile })}
          />
        {/each}
      </div>
    {:else}
      <p class="quiet">Type it once. Next time, you join with one tap.</p>
    {/if}
  {/snippet}
  {#key view.question}<PersonaForm
      bind:this={form}
      profiles={view.profiles}
      scolding={view.scolding}
    />{/key}
  {#snippet actions()}<Button key="Enter" onclick={signIn}>Continue</Button>{/snippet}
</Screen>
