<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Scold from './Scold.svelte';

  type Hint =
    'autocapitalize' | 'enterkeyhint' | 'inputmode' | 'oninput' | 'placeholder' | 'spellcheck';

  interface Props extends Pick<HTMLInputAttributes, Hint> {
    label: string;
    value: string;
    problem?: string;
    before?: Snippet;
    after?: Snippet;
  }

  let {
    label,
    value = $bindable(),
    problem,
    before,
    after,
    autocapitalize,
    enterkeyhint,
    inputmode,
    oninput,
    placeholder,
    spellcheck,
  }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;

  export function focus(): void {
    input.focus();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="row">
    {@render before?.()}
    <input
      {id}
      class="entry"
      type="text"
      dir={value ? 'auto' : undefined}
      autocomplete="off"
      aria-invalid={problem ? true : undefined}
      aria-describedby={problem && `${id}-problem`}
      bind:this={input}
      bind:value
      {autocapitalize}
      {enterkeyhint}
      {inputmode}
      {oninput}
      {placeholder}
      {spellcheck}
    />
    {@render after?.()}
  </div>
  <Scold id="{id}-problem" message={problem} />
</div>

<style>
  .field {
    display: grid;
    gap: var(--tight);
  }
  label {
    color: var(--quiet);
    font-size: 0.9rem;
    font-weight: 600;
  }
  .row {
    gap: var(--small);
  }
  [aria-invalid] {
    border-color: var(--danger);
  }
</style>
