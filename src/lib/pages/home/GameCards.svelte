<script lang="ts">
  import { GESTURES } from '$lib/games/rpssl/rules/gestures';
  import Hand from '$lib/games/rpssl/screens/Hand.svelte';
  import { addressOf } from '$lib/platform/address';
  import Ball from '$lib/ui/theme/Ball.svelte';
</script>

<a
  class="hoops press"
  href={addressOf('hoops')}
  aria-labelledby="hoops-title"
  aria-describedby="hoops-line"
>
  <span class="ball"><Ball kind="pale" /></span>
  <strong id="hoops-title" class="display">Go Hooping</strong>
  <span id="hoops-line">27 balls. Pick your money rack.</span>
</a>
<a
  class="rpssl press"
  href={addressOf('rpssl')}
  aria-labelledby="rpssl-title"
  aria-describedby="rpssl-line"
>
  <span class="hands">
    {#each GESTURES as gesture (gesture)}<Hand {gesture} />{/each}
  </span>
  <strong id="rpssl-title" class="display">
    <span>Rock Paper Scissors</span> <span>Spock Lizard</span>
  </strong>
  <span id="rpssl-line">Beat a friend, or the computer.</span>
</a>

<style>
  a {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: flex-end;
    min-height: 120px;
    padding: clamp(10px, 2vh, 20px) var(--wide);
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: 24px;
    background-origin: border-box;
    font-weight: 600;
  }
  a > * {
    position: relative;
  }
  .hoops {
    background-color: var(--orange);
    background-image: linear-gradient(150deg, #fff2, transparent 40%, var(--ember));
    color: var(--night);
  }
  .rpssl {
    background-color: var(--violet);
    background-image: linear-gradient(150deg, transparent 30%, var(--deep-violet));
    color: var(--white);
  }
  .hoops strong {
    font-size: min(2.75rem, 12vw);
    white-space: nowrap;
  }
  .rpssl strong {
    display: grid;
    font-size: min(2.1rem, 8vw);
    line-height: 1;
    white-space: nowrap;
  }
  .ball {
    position: absolute;
    top: -14%;
    right: -8%;
    height: 88%;
    max-height: 52vw;
    aspect-ratio: 1;
    rotate: -14deg;
  }
  .hands {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    align-items: start;
    width: min(100%, 42vh);
    margin: auto;
    padding-bottom: var(--small);
  }
  .hands > :global(:nth-child(even)) {
    margin-top: 22%;
  }
  @media (forced-colors: active) {
    .ball {
      display: none;
    }
  }
</style>
