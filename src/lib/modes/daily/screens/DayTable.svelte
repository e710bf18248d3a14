<!-- Everyone's score at a day's Daily, once more than one person has one. -->
<script lang="ts">
  import type { Bout } from '$lib/core/bout';
  import type { Day } from '$lib/core/day';
  import { avatarNumber, profileWithId, type Profile } from '$lib/core/profile';
  import type { Seat } from '$lib/core/seat';
  import { t } from '$lib/language';
  import type { PlaceRow } from '$lib/ui/results/place-list';
  import PlaceList from '$lib/ui/results/PlaceList.svelte';
  import { isSameShooter, shooterOf, tableOf } from '../rules/days';

  interface Props {
    bouts: readonly Bout[];
    day: Day;
    /** Whoever has just shot. */
    player: Seat;
    profiles: readonly Profile[];
  }

  const { bouts, day, player, profiles }: Props = $props();

  const rows = $derived(
    tableOf(bouts, day).map((row, index): PlaceRow => {
      const { name, place, score, assist } = row;
      const isLatest = isSameShooter(row, shooterOf(player));
      const guest = { name, statement: '', avatar: avatarNumber(index) };
      return {
        key: index,
        place,
        score,
        player: isLatest ? player : (profileWithId(profiles, row.key) ?? guest),
        note: assist && t('assist.tag', { assist }),
        emphasis: isLatest ? 'latest' : undefined,
      };
    }),
  );
</script>

{#if rows.length > 1}<PlaceList label={t('daily.table')} {rows} most={6} />{/if}
