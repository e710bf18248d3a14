import type { Observation } from '../strategies/noticing';

/** What the Mind reader says of a habit. A count is always out of several, so it needs no singular. */
export function observationSentence(seen: Observation): string {
  const { count, of } = seen;
  switch (seen.habit) {
    case 'favourite':
      return `You reach for ${seen.gesture}: ${count} of your last ${of} throws against me.`;
    case 'favouriteAfterWin':
      return `After winning a round you reach for ${seen.gesture}: ${count} of the last ${of} times.`;
    case 'favouriteAfterLoss':
      return `After losing a round you reach for ${seen.gesture}: ${count} of the last ${of} times.`;
    case 'repeats':
      return `You throw the same thing again: ${count} of your last ${of} throws against me.`;
    case 'repeatsAfterWin':
      return `After winning a round you throw the same thing again: ${count} of the last ${of} times.`;
    case 'repeatsAfterLoss':
      return `After losing a round you throw the same thing again: ${count} of the last ${of} times.`;
    case 'neverRepeats':
      return `You switch to something else: ${count} of your last ${of} throws against me.`;
    case 'beatsOwn':
      return `You switch to something that beats your own last throw: ${count} of the last ${of} times.`;
    case 'losesToOwn':
      return `You switch to something that loses to your own last throw: ${count} of the last ${of} times.`;
    case 'copiesMine':
      return `You copy my last throw: ${count} of the last ${of} times.`;
    case 'copiesMineAfterLoss':
      return `After losing a round you switch to what just beat you: ${count} of the last ${of} times.`;
    case 'beatsMine':
      return `You throw something that beats my last throw: ${count} of the last ${of} times.`;
    case 'losesToMine':
      return `You throw something that loses to my last throw: ${count} of the last ${of} times.`;
    case 'loop':
      return `You repeat what you threw ${seen.period} throws before: ${count} of the last ${of} times.`;
  }
}
