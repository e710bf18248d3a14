<script lang="ts">
  import MinusIcon from '~icons/fa6-solid/minus';
  import PenIcon from '~icons/fa6-solid/pen';
  import PlusIcon from '~icons/fa6-solid/plus';
  import { shownName, t } from '$lib/language';
  import AssistTag from '$lib/ui/players/AssistTag.svelte';
  import Avatar from '$lib/ui/players/Avatar.svelte';
  import Name from '$lib/ui/players/Name.svelte';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Chip from '$lib/ui/controls/Chip.svelte';
  import Field from '$lib/ui/controls/Field.svelte';
  import IconButton from '$lib/ui/controls/IconButton.svelte';
  import Radios from '$lib/ui/controls/Radios.svelte';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { LineUpEvent } from '../line-up-machine';
  import type { TableView } from './views';

  const { view, send }: ScreenProps<TableView, LineUpEvent> = $props();
  const { options, seats } = $derived(view);
  let countField: Field;

  const start = (): void => send({ type: 'START' });

  function step(by: number): void {
    const { fewest, most } = view.limits;
    send({ type: 'TYPE_COUNT', text: String(Math.min(most, Math.max(fewest, seats.length + by))) });
  }

  $effect(() => {
    if (view.problem) countField.focus();
  });
</script>

<Screen keys={{ Enter: start }}>
  {#snippet bar()}
    <Back onclick={() => send({ type: 'BACK' })} />
    <span class="grow"></span>
    {#if view.hasPractice}<Button small kind="quiet" onclick={() => send({ type: 'PRACTISE' })}>
        {t('table.practice')}
      </Button>{/if}
  {/snippet}

  {#snippet head()}
    <div>
      <h1>{view.title}</h1>
      <p class="quiet">{view.forecast}</p>
    </div>
    {#each view.choices as { option, legend, answers } (option)}
      <Radios
        {legend}
        {answers}
        value={options[option] ?? ''}
        onchange={(value) => send({ type: 'CHOOSE', option, value })}
      />
    {/each}
  {/snippet}

  <div class="count">
    <Field
      label={t('table.playerCount')}
      inputmode="numeric"
      enterkeyhint="go"
      problem={view.problem}
      bind:this={countField}
      value={view.typedCount}
      oninput={(event) => send({ type: 'TYPE_COUNT', text: event.currentTarget.value })}
    >
      {#snippet before()}<IconButton
          icon={MinusIcon}
          label={t('table.oneFewer')}
          onclick={() => step(-1)}
        />{/snippet}
      {#snippet after()}<IconButton
          icon={PlusIcon}
          label={t('table.oneMore')}
          onclick={() => step(1)}
        />{/snippet}
    </Field>
  </div>

  {#if view.profiles.length > 0}
    <div class="wrap" role="group" aria-label={t('table.savedPlayers')}>
      {#each view.profiles as profile (profile.id)}
        <Chip
          label={shownName(profile)}
          avatar={profile.avatar}
          pressed={seats.some((seat) => seat.kind === 'profile' && seat.id === profile.id)}
          onclick={() => send({ type: 'TOGGLE', profile })}
        />
      {/each}
    </div>
  {/if}

  <ol aria-label={t('table.seats')}>
    {#each seats as seat, index (index)}
      <li>
        <button
          type="button"
          class="card row press"
          onclick={() => send({ type: 'OPEN_SEAT', seat: index })}
        >
          <Avatar avatar={seat.avatar} size="36px" />
          <span class="grow">
            <small class="quiet">
              {t('table.seatAndRole', { seat: index + 1, role: seat.role })}
            </small>
            <strong><Name player={seat} /></strong>
            {#if view.showsAssist}<AssistTag player={seat} />{/if}
          </span>
          <PenIcon />
        </button>
      </li>
    {/each}
  </ol>
  <Button small kind="quiet" onclick={() => send({ type: 'OPEN_LIST' })}>
    {t('table.pasteList')}
  </Button>
  <Rivalry rivalry={view.rivalry} />

  {#snippet actions()}<Button key="Enter" onclick={start}>{t('table.start')}</Button>{/snippet}
</Screen>

<style>
  .count :global(input) {
    font: italic 800 1.75rem / 1 var(--display);
    text-align: center;
  }
  .count :global(button) {
    width: 64px;
    height: 48px;
    background: var(--raised);
    color: var(--text);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10rem, 100%), 1fr));
    gap: var(--small);
  }
  .card {
    gap: var(--small);
    width: 100%;
    height: 100%;
    padding: var(--small);
    text-align: start;
  }
  small {
    display: block;
    font-size: 0.75rem;
  }
  .card > :global(svg) {
    color: var(--quiet);
    font-size: 11px;
  }
</style>
