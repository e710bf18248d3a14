<script lang="ts">
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Chip from '$lib/ui/controls/Chip.svelte';
  import PersonaForm from '../../sign-in/screens/PersonaForm.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { LineUpEvent } from '../line-up-machine';
  import type { SeatView } from './views';

  const { view, send }: ScreenProps<SeatView, LineUpEvent> = $props();
  let form: PersonaForm;

  const signIn = (): void => send({ type: 'SIGN_IN', persona: form.persona() });
</script>

<Screen keys={{ Enter: signIn }}>
  {#snippet bar()}<Back onclick={() => send({ type: 'BACK' })} />{/snippet}
  {#snippet head()}
    <h1>Who takes seat {view.number}?</h1>
    <div class="wrap">
      {#each view.offered as profile (profile.id)}
        <Chip
          label={profile.name}
          avatar={profile.avatar}
          onclick={() => send({ type: 'SIGN_IN', persona: profile })}
        />
      {/each}
      {#each view.computers as { level, label } (level)}
        <Chip
          label="Computer: {label}"
          avatar="robot"
          onclick={() => send({ type: 'SEAT_COMPUTER', level })}
        />
      {/each}
      {#if view.isTaken}<Chip label="A guest" onclick={() => send({ type: 'SEAT_GUEST' })} />{/if}
    </div>
    {#if view.computersNote}<p class="quiet">{view.computersNote}</p>{/if}
  {/snippet}
  <PersonaForm
    bind:this={form}
    profiles={view.profiles}
    start={view.person}
    scolding={view.scolding}
  />
  {#snippet actions()}<Button key="Enter" onclick={signIn}>Continue</Button>{/snippet}
</Screen>
