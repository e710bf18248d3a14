import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Makes a box a tab stop while, and only while, there is something in it to scroll to. */
export const scrollsByKey: Attachment<HTMLElement> = (box) => {
  const observer = new ResizeObserver(() => {
    const scrolls =
      box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY === 'auto';
    if (scrolls) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  for (const element of [box, ...box.children]) observer.observe(element);
  return () => observer.disconnect();
};

/** Sets `data-more` on a box while something lies below its lower edge, so that the edge can fade. */
export const marksMoreBelow: Attachment<HTMLElement> = (box) => {
  const mark = (): void =>
    void box.toggleAttribute('data-more', box.scrollHeight - box.scrollTop - box.clientHeight > 6);
  const observer = new ResizeObserver(mark);
  for (const element of [box, ...box.children]) observer.observe(element);
  const stops = [on(box, 'scroll', mark), on(box, 'animationend', mark)];
  return () => {
    observer.disconnect();
    for (const stop of stops) stop();
  };
};
