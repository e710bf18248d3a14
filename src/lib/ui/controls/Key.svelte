<script lang="ts">
  const { key }: { key: string } = $props();
</script>

<kbd aria-hidden="true" class={{ letter: key.length === 1 }}>{key}</kbd>

<style>
  kbd {
    display: none;
    flex: none;
    padding: 0 5px;
    border: 1px solid;
    border-radius: 5px;
    font: 600 12px / 17px var(--body);
  }
  @media (any-pointer: fine) {
    kbd {
      display: inline-block;
    }
  }
  :global([data-keyboard]) kbd {
    display: inline-block;
  }
  :global([data-shortcuts='off']) kbd.letter {
    display: none;
  }
</style>
