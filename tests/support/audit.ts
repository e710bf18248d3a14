/** Runs in the page. Lists what is cut off, scrolls sideways, is too small to tap, or is out of reach. */
export function layoutFaults() {
  const faults = [];
  const describe = (element) =>
    `<${element.localName}> “${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}”`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, .court[aria-hidden]');
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push('The page scrolls sideways');

  for (const control of [
    ...document.querySelectorAll('a, button, input, select, textarea, summary'),
  ].filter(isShown)) {
    const box = control.getBoundingClientRect();
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44)
      faults.push(`${describe(control)} is only ${control.offsetWidth} by ${control.offsetHeight}`);
    if (box.left < -1 || box.right > width + 1)
      faults.push(`${describe(control)} runs off the side`);
    if (control.closest('.actions, .bar, .room') && (box.top < 0 || box.bottom > innerHeight + 1))
      faults.push(`${describe(control)} is out of reach`);
  }

  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (
      !texts.currentNode.data.trim() ||
      !isShown(parent) ||
      // A name may end in an ellipsis.
      [parent, ...(parent.localName === 'bdi' ? [parent.parentElement] : [])].some(
        (element) => getComputedStyle(element).textOverflow === 'ellipsis',
      )
    )
      continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const { left, right } = range.getBoundingClientRect();
    const frame = (parent.closest('.card, .button, a') ?? document.body).getBoundingClientRect();
    if (left < Math.max(0, frame.left) - 1 || right > Math.min(width, frame.right) + 1)
      faults.push(`${describe(parent)} is cut off`);

    // Only a player's own text may break inside a word.
    if (!parent.closest('.button, nav, fieldset')) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[A-Z]?[a-z]+/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (
        new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top))
          .size > 1
      )
        faults.push(`${describe(parent)} breaks inside “${word}”`);
    }
  }
  return faults;
}
