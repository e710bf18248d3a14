/** How well a computer can shoot, weakest first. */
export const LEVELS = ['rookie', 'pro', 'legend'] as const;
export type Level = (typeof LEVELS)[number];
