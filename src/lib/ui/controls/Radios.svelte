<script lang="ts" generics="Value">
  interface Props {
    legend: string;
    answers: readonly { value: Value; label: string; hint?: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { legend, answers, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each answers as answer (answer.value)}
      <label class="press">
        <input
          type="radio"
          name={id}
          checked={answer.value === value}
          onchange={() => onchange(answer.value)}
          aria-labelledby="{id}-{answer.value}"
          aria-describedby={answer.hint && `${id}-${answer.value}-hint`}
        />
        <strong id="{id}-{answer.value}"><bdi>{answer.label}</bdi></strong>
        {#if answer.hint}<small id="{id}-{answer.value}-hint">{answer.hint}</small>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--tight);
    color: var(--quiet);
    font-size: 0.9rem;
    font-weight: 600;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--tight);
    padding: var(--tight);
    border-radius: var(--radius);
    background: var(--card);
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 5rem;
    flex-direction: column;
    justify-content: center;
    min-width: auto;
    max-width: 100%;
    min-height: var(--target);
    padding: var(--tight) var(--small);
    border-radius: 14px;
    color: var(--quiet);
    line-height: max(1.2, var(--least-leading));
    text-align: center;
    overflow-wrap: break-word;
  }
  label:has(:checked) {
    background: var(--violet);
    box-shadow: inset 0 0 0 2px var(--Spock);
    color: var(--white);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    input:checked {
      border: 3px solid Highlight;
    }
  }
</style>
