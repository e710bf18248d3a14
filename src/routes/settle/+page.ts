import { loadMessages } from '$lib/language/loading';

export const load = (): Promise<void> => loadMessages('menus');
