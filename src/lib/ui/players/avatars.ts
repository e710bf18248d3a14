import { asset } from '$app/paths';
import type { Avatar } from '$lib/core/profile';

/** `npm run assets` writes these files. As pictures, they cost a screen only the ones that it shows. */
export function avatarPicture(avatar: Avatar): string {
  return asset(`/avatars/${avatar}.svg`);
}
