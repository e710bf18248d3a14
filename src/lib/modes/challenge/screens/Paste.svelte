<script lang="ts">
  import type { LinkProblem } from '$lib/games/hoops/link/link';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Back from '$lib/ui/controls/Back.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import Scold from '$lib/ui/controls/Scold.svelte';
  import Message from '$lib/ui/screen/Message.svelte';
  import Screen from '$lib/ui/screen/Screen.svelte';
  import type { RouteEvent } from '../machines/route-machine';

  const { view, send }: ScreenProps<{ problem?: LinkProblem }, RouteEvent> = $props();

  const id = $props.id();
  let text = $state('');
</script>

<Screen>
  {#snippet bar()}<Back />{/snippet}
  {#snippet head()}<h1>{t('challenge.open')}</h1>{/snippet}
  <label for={id}>{t('challenge.paste')}</label>
  <textarea
    {id}
    class="entry"
    rows="4"
    dir="ltr"
    spellcheck="false"
    autocapitalize="off"
    aria-invalid={view.problem ? true : undefined}
    aria-describedby={view.problem && `${id}-problem`}
    bind:value={text}></textarea>
  <Scold id="{id}-problem" message={view.problem && t(`challenge.problem.${view.problem.code}`)} />
  <p class="quiet"><Message id="challenge.howSend" /></p>
  {#snippet actions()}
    <Button onclick={() => send({ type: 'OPEN', text })}>{t('common.continue')}</Button>
  {/snippet}
</Screen>

<style>
  textarea {
    flex: none;
    height: auto;
    padding-block: var(--small);
    resize: none;
  }
</style>
