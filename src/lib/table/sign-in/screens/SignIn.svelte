<script lang="ts">
  import { shownName, t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Chip from '$lib/ui/controls/Chip.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { SignInEvent } from '../sign-in-machine';
  import PersonaForm from './PersonaForm.svelte';
  import type { SignInView } from './views';

  const { view, send }: ScreenProps<SignInView, SignInEvent> = $props();

  let form = $state<PersonaForm>();

  const signIn = (): void => form && send({ type: 'SIGN_IN', persona: form.persona() });
</script>

{#snippet savedPlayers()}
  {#each view.offered as profile (profile.id)}
    <Chip
      label={shownName(profile)}
      avatar={profile.avatar}
      onclick={() =>
        send({ type: 'JOIN', persona: { ...profile, assist: form?.assistFor(profile.name) } })}
    />
  {/each}
{/snippet}

<Screen resetKey={view.question} keys={{ Enter: signIn }}>
  {#snippet bar()}<Back onclick={() => send({ type: 'BACK' })} />{/snippet}
  {#snippet head()}
    <h1>{view.question}</h1>
    {#if view.isSeat}
      <div class="wrap">
        {@render savedPlayers()}
        {#each view.computers as { level, label } (level)}
          <Chip {label} avatar="robot" onclick={() => send({ type: 'SEAT_COMPUTER', level })} />
        {/each}
        {#if view.isOccupied}
          <Chip
            label={t('table.aGuest')}
            onclick={() => send({ type: 'SEAT_GUEST', assist: form?.assistFor('') })}
          />
        {/if}
      </div>
      {#if view.computersNote}<p class="quiet">{view.computersNote}</p>{/if}
    {:else if view.offered.length > 0}
      <div class="wrap" role="group" aria-label={t('table.savedPlayers')}>
        {@render savedPlayers()}
      </div>
    {:else}
      <p class="quiet">{t('table.typeOnce')}</p>
    {/if}
  {/snippet}
  {#key view.question}
    <PersonaForm
      bind:this={form}
      profiles={view.profiles}
      start={view.person}
      assistNote={view.offersAssist ? t('assist.seatNote') : undefined}
      scolding={view.scolding}
    />
  {/key}
  {#snippet actions()}<Button key="Enter" onclick={signIn}>{t('common.continue')}</Button>{/snippet}
</Screen>
