<!-- Takes the place of MatchBar on a screen with nothing to abandon, such as a result. -->
<script lang="ts">
  import Back from '../controls/Back.svelte';
  import Mute from '../controls/Mute.svelte';
</script>

<Back /><span class="grow"></span><Mute />
