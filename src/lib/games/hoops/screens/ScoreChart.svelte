<script lang="ts">
  import { sum } from '$lib/core/lists';
  import { t } from '$lib/language';
  import { formatCount } from '$lib/language/format';
  import { bestScoreOn, type Course } from '../rules/course';
  import { luckLineOn } from '../rules/odds';
  import { stretchesOf } from '../rules/stats';

  const { scores, course }: { scores: readonly number[]; course: Course } = $props();

  const best = $derived(bestScoreOn(course));
  const luck = $derived(luckLineOn(course));

  const MOST_POINTS = 40;
  const [LEFT, RIGHT, TOP, BOTTOM] = [26, 252, 8, 112];

  const stretches = $derived(stretchesOf(scores, MOST_POINTS));
  const yOf = (score: number): number => BOTTOM - ((BOTTOM - TOP) * score) / best;
  const points = $derived(
    stretches.map(({ mean }, index) => ({
      x:
        LEFT +
        6 +
        (RIGHT - LEFT - 6) * (stretches.length > 1 ? index / (stretches.length - 1) : 0.5),
      y: yOf(mean),
    })),
  );
  const summary = $derived(
    t('hoops.chartSummary', {
      count: scores.length,
      mean: sum(scores) / scores.length,
      luck,
    }),
  );
</script>

<svg viewBox="0 0 260 120" role="img" aria-label={t('hoops.chartLabel')}>
  {#each [0, luck, best] as score (score)}
    <line x1={LEFT} x2={RIGHT} y1={yOf(score)} y2={yOf(score)} class={{ luck: score === luck }} />
    <text x={LEFT - 6} y={yOf(score) + 4}>{formatCount(score)}</text>
  {/each}
  <text x={RIGHT} y={BOTTOM - 5}>{t('hoops.chartLuck')}</text>
  <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
  {#each points as { x, y }, index (index)}<circle
      cx={x}
      cy={y}
      r={index === points.length - 1 ? 4 : points.length > 20 ? 0 : 2.5}
    />{/each}
</svg>
<details>
  <summary class="quiet">{summary}</summary>
  <table>
    <thead>
      <tr>
        <th scope="col">{t('hoops.chartTurn')}</th><th scope="col">
          {t(scores.length > MOST_POINTS ? 'hoops.chartMeanScore' : 'hoops.chartScore')}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each stretches as { from, to, mean } (from)}
        <tr>
          <td>{to > from ? t('hoops.chartStretch', { from, to }) : formatCount(from)}</td><td>
            {formatCount(Math.round(mean * 10) / 10)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  /* A graph's axes run the same way in every language. */
  svg {
    direction: ltr;
  }
  line {
    stroke: var(--raised);
  }
  .luck {
    stroke: var(--quiet);
    stroke-dasharray: 4 3;
  }
  text {
    fill: var(--quiet);
    font-size: 12px;
    text-anchor: end;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
  circle {
    fill: var(--highlight);
  }
  summary {
    min-height: var(--target);
  }
  table {
    text-align: center;
  }
</style>
