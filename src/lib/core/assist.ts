/** How much help a person's aim is given. */
export const ASSISTS = ['none', 'some', 'lots'] as const;
export type Assist = (typeof ASSISTS)[number];
