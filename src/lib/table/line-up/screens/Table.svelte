<script lang="ts">
  import MinusIcon from '~icons/fa6-solid/minus';
  import PlusIcon from '~icons/fa6-solid/plus';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Chip from '$lib/ui/controls/Chip.svelte';
  import Field from '$lib/ui/controls/Field.svelte';
  import IconButton from '$lib/ui/controls/IconButton.svelte';
  import Radios from '$lib/ui/controls/Radios.svelte';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import Rivalry from '$lib/ui/match/Rivalry.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { LineUpEvent } from '../line-up-machine';
  import LastTable from './LastTable.svelte';
  import People from './People.svelte';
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
    if (view.blamesCount) countField.focus();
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
    <h1>{view.title}</h1>
    {#if view.lastTable.length > 0}
      <LastTable seats={view.lastTable} onclick={() => send({ type: 'SEAT_LAST_TABLE' })} />
    {/if}
    {#if view.groups.length > 0}
      <div class="groups wrap" role="group" aria-label={t('table.groups')}>
        {#each view.groups as group (group.id)}
          <Chip label={group.name} onclick={() => send({ type: 'SEAT_GROUP', group })} />
        {/each}
      </div>
    {/if}
  {/snippet}

  <div class="count">
    <Field
      label={t('table.playerCount')}
      inputmode="numeric"
      enterkeyhint="go"
      problem={view.blamesCount ? view.problem : undefined}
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

  <People {view} {send} />
  <Scold message={view.blamesCount ? undefined : view.problem} />
  <div class="wrap">
    <Chip label={t('table.pasteList')} onclick={() => send({ type: 'OPEN_LIST' })} />
    {#if seats.length > 1}<Chip
        label={t('table.shuffle')}
        onclick={() => send({ type: 'SHUFFLE' })}
      />{/if}
    <Chip label={t('table.groups')} onclick={() => send({ type: 'OPEN_GROUPS' })} />
  </div>
  <Rivalry rivalry={view.rivalry} />

  <div class="choices stack">
    {#each view.choices as { option, legend, answers } (option)}
      <Radios
        {legend}
        {answers}
        value={options[option] ?? ''}
        onchange={(value) => send({ type: 'CHOOSE', option, value })}
      />
    {/each}
    <view.Extra {view} {send} />
  </div>

  {#snippet actions()}
    <p class="forecast quiet centred">{view.forecast}</p>
    <Button key="Enter" onclick={start}>{t('table.start')}</Button>
  {/snippet}
</Screen>

<style>
  .groups {
    max-height: 7.5rem;
    margin: calc(-1 * var(--tight));
    padding: var(--tight);
    overflow: hidden auto;
  }
  .count :global(.field) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  .count :global(label) {
    flex: 1 1 5rem;
  }
  .count :global(p) {
    width: 100%;
  }
  .count :global(.row) {
    gap: var(--tight);
  }
  .count :global(input) {
    width: 3.75rem;
    padding: var(--tight);
    font: 800 1.75rem / 1 var(--display);
    text-align: center;
  }
  .count :global(button) {
    height: 48px;
    background: var(--raised);
    color: var(--text);
  }
  .choices {
    gap: var(--small);
    margin-top: auto;
  }
  .forecast {
    font-size: min(0.85rem, 16px);
  }
</style>
