import type { Attachment } from 'svelte/attachments';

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
