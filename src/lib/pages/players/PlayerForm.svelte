<script lang="ts">
  import { goto } from '$app/navigation';
  import { makeId } from '$lib/core/id';
  import {
    parsePersona,
    profileNamed,
    withAssist,
    type Persona,
    type Profile,
    type Scolding,
  } from '$lib/core/profile';
  import { t } from '$lib/language';
  import { addressOf } from '$lib/platform/address';
  import { deleteProfile, savedProfiles, saveProfile } from '$lib/storage/profiles.svelte';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import PersonaForm from '$lib/table/sign-in/screens/PersonaForm.svelte';
  import Question from '$lib/ui/controls/Question.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import Forget from './Forget.svelte';

  /** Without a profile, it adds one. */
  const { profile }: { profile?: Profile } = $props();
  const back = addressOf('players');
  const newId = makeId();

  let form = $state<PersonaForm>();
  let scolding = $state.raw<Scolding>();
  let isConfirming = $state(false);
  /** What had been typed when Delete was pressed, for when the answer is no. */
  let typed = $state.raw<Persona>();

  async function leaveAfter(change: Promise<unknown>): Promise<void> {
    await change;
    await goto(back, { replaceState: true });
  }

  function save(): void {
    if (!form) return;
    const id = profile?.id ?? newId;
    const others = savedProfiles().filter((other) => other.id !== id);
    const filled = form.persona();
    const persona = parsePersona(
      filled,
      (name) => profileNamed(others, name) && { code: 'savedName' },
      { needsStatement: false },
    );
    if (persona.ok)
      void leaveAfter(saveProfile(withAssist({ ...profile, id, ...persona.value }, filled.assist)));
    else scolding = persona.problem;
  }

  const title = $derived(t(profile ? 'players.editTitle' : 'players.newTitle'));
</script>

<PageTitle {title} />

{#if profile && isConfirming}
  <Question
    title={t('players.deleteQuestion', { player: profile })}
    yes={t('common.delete')}
    no={t('players.keep')}
    onyes={() => leaveAfter(deleteProfile(profile))}
    onno={() => (isConfirming = false)}
  >
    <p>
      {t('players.deleteWarning')}
    </p>
  </Question>
{:else}
  <Screen keys={{ Enter: save }}>
    {#snippet bar()}<Back href={back} />{/snippet}
    {#snippet head()}<h1>{title}</h1>{/snippet}
    <PersonaForm
      bind:this={form}
      profiles={savedProfiles()}
      start={typed ?? profile}
      recognises={false}
      assistNote={t('assist.profileNote')}
      {scolding}
    />
    {#if profile}<Forget {profile} />{/if}
    {#snippet actions()}
      {#if profile}<Button
          half
          kind="quiet"
          onclick={() => ([typed, isConfirming] = [form?.persona(), true])}
        >
          {t('common.delete')}
        </Button>{/if}
      <Button half key="Enter" onclick={save}>{t('common.save')}</Button>
    {/snippet}
  </Screen>
{/if}
