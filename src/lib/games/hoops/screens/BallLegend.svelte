<script lang="ts">
  import { t } from '$lib/language';
  import Ball from '$lib/ui/theme/Ball.svelte';
  import { POINTS } from '../rules/course';
</script>

<ul class="quiet" aria-label={t('hoops.legendLabel')}>
  <li><Ball size="26px" />{t('hoops.legendRegular', { points: POINTS.regular })}</li>
  <li><Ball size="26px" kind="money" />{t('hoops.legendMoney', { points: POINTS.money })}</li>
  <li><Ball size="26px" kind="starry" />{t('hoops.legendStarry', { points: POINTS.starry })}</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: var(--tight);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--tight);
  }
</style>
