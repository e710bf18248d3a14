import { screen } from '$lib/runtime/screen-table';
import { endView } from './end-view';
import End from './End.svelte';

export const end = screen(End, endView);
