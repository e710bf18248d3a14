<script lang="ts">
  import type { Avatar } from '$lib/core/profile';
  import { avatarPicture } from './avatars';

  /** `size` is any CSS length. `alt` is for an avatar that stands without its player's name. */
  const {
    avatar,
    size = '44px',
    alt = '',
  }: { avatar: Avatar; size?: string; alt?: string } = $props();
</script>

<img src={avatarPicture(avatar)} {alt} style:--size={size} draggable="false" />

<style>
  img {
    flex: none;
    width: var(--size);
    height: var(--size);
    padding: calc(var(--size) * 0.16);
    border-radius: 50%;
    background: var(--raised);
  }
</style>
