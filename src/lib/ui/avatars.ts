import fox from '~icons/fluent-emoji-flat/fox?raw';
import owl from '~icons/fluent-emoji-flat/owl?raw';
import panda from '~icons/fluent-emoji-flat/panda?raw';
import frog from '~icons/fluent-emoji-flat/frog?raw';
import lion from '~icons/fluent-emoji-flat/lion?raw';
import koala from '~icons/fluent-emoji-flat/koala?raw';
import penguin from '~icons/fluent-emoji-flat/penguin?raw';
import octopus from '~icons/fluent-emoji-flat/octopus?raw';
import monkey from '~icons/fluent-emoji-flat/monkey-face?raw';
import cat from '~icons/fluent-emoji-flat/cat-face?raw';
import dog from '~icons/fluent-emoji-flat/dog-face?raw';
import pig from '~icons/fluent-emoji-flat/pig-face?raw';
import bear from '~icons/fluent-emoji-flat/bear?raw';
import chick from '~icons/fluent-emoji-flat/front-facing-baby-chick?raw';
import alien from '~icons/fluent-emoji-flat/alien?raw';
import ghost from '~icons/fluent-emoji-flat/ghost?raw';
import robot from '~icons/fluent-emoji-flat/robot?raw';
import type { Avatar } from '$lib/core/profile';
import { pictureOf } from './picture';

const DRAWINGS: Record<Avatar, string> = {
  fox,
  owl,
  panda,
  frog,
  lion,
  koala,
  penguin,
  octopus,
  monkey,
  cat,
  dog,
  pig,
  bear,
  chick,
  alien,
  ghost,
  robot,
};

export function avatarPicture(avatar: Avatar): string {
  return pictureOf(DRAWINGS[avatar]);
}
