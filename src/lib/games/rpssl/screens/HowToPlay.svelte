<script lang="ts">
  import { capitalised, listed } from '$lib/language/format';
  import { GESTURES, VERBS } from '../rules/gestures';
  import Ring from './Ring.svelte';
</script>

<h2 class="display">Rock Paper Scissors Spock Lizard</h2>
<p>
  Pick a gesture in secret, and pass the phone. Each gesture beats two others and loses to two. A
  draw is thrown again.
</p>
<p>The first to 2 rounds takes a three-round match, and the first to 3 a five-round match.</p>
<div aria-hidden="true"><Ring /></div>
<ul class="card">
  {#each GESTURES as gesture (gesture)}
    <li>
      <strong>{capitalised(gesture)}</strong>
      {listed(Object.entries(VERBS[gesture]).map(([loser, verb]) => `${verb} ${loser}`))}
    </li>
  {/each}
</ul>
<p>
  The <strong>Mind reader</strong> learns from what you have thrown against the computer. It locks in
  its throw before you pick, so it never cheats.
</p>
<p>A <strong>Tournament</strong> is a knockout for up to 32, or a league for up to 8.</p>
<p>
  <strong>With a screen reader</strong>, your pick is spoken aloud. Take the second seat, or wear
  headphones.
</p>
<p class="quiet">The game was invented by Sam Kass and Karen Bryla.</p>

<style>
  div {
    width: min(100%, 320px);
    margin-inline: auto;
  }
</style>
