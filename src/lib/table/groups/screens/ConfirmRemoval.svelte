<script lang="ts">
  import type { Group } from '$lib/core/group';
  import { t } from '$lib/language';
  import type { ScreenProps } from '$lib/runtime/screen-table';
  import Question from '$lib/ui/controls/Question.svelte';
  import type { GroupsEvent } from '../groups-machine';

  const { view: group, send }: ScreenProps<Group, GroupsEvent> = $props();
</script>

<Question
  title={t('groups.removeQuestion', { group })}
  yes={t('groups.remove')}
  no={t('common.cancel')}
  onyes={() => send({ type: 'REMOVE_GROUP' })}
  onno={() => send({ type: 'BACK' })}
>
  <p>{t('groups.playersStay')}</p>
</Question>
