<script lang="ts">
  import HoopsRules from '$lib/games/hoops/screens/HowToPlay.svelte';
  import RpsslRules from '$lib/games/rpssl/screens/HowToPlay.svelte';
  import Page from '../shell/Page.svelte';
</script>

<Page title="Rules">
  <section class="stack"><HoopsRules /></section>
  <section class="stack"><RpsslRules /></section>
  <p class="quiet">
    Icons: Font Awesome Free, by Fonticons, Inc. (CC BY 4.0). Avatars: Fluent Emoji, by Microsoft
    (MIT). Type: Barlow Condensed, by the Barlow Project Authors (OFL 1.1).
  </p>
</Page>

<style>
  section {
    margin-bottom: var(--wide);
  }
  section :global(h2) {
    color: var(--accent);
    font-size: min(1.75rem, 11vw);
  }
</style>
