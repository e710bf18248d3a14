<script lang="ts">
  import { t } from '$lib/language';
  import GameCard from '$lib/ui/screen/GameCard.svelte';
  import Ball from '$lib/ui/theme/Ball.svelte';
  import { hoopsRecord } from '../rules/record';
</script>

<GameCard
  route={hoopsRecord.route}
  title={t('hoops.title')}
  line={t('hoops.homeLine')}
  tone="orange"
>
  <span class="ball"><Ball kind="pale" /></span>
</GameCard>

<style>
  .ball {
    position: absolute;
    top: -14%;
    right: -8%;
    height: 88%;
    max-height: 52vw;
    aspect-ratio: 1;
    rotate: -14deg;
  }
  @media (forced-colors: active) {
    .ball {
      display: none;
    }
  }
</style>
