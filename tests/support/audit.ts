/**
 * Runs in the page. Lists what is cut off, scrolls sideways, is too small to tap, or is out of reach,
 * and the words that break in two within `wholeWordsIn`. Given the players' `names`, it also lists
 * the lines that end in an ellipsis with no name in them.
 */
export async function layoutFaults({ wholeWordsIn = '.button, nav, fieldset', names } = {}) {
  // Laying the page out asks for any font that it still lacks.
  document.body.getBoundingClientRect();
  await document.fonts.ready;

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

  /** Whether a line is hidden above or below a box that cannot be scrolled to it. */
  function isClipped(element, lines) {
    // In a list of places, a note is meant to give way to a long name.
    if (element.matches('li .words > small')) return false;
    // A line's box is taller than its letters, by much in some scripts.
    const half = parseFloat(getComputedStyle(element).fontSize) * 0.3;
    for (let box = element; box.localName !== 'body'; box = box.parentElement) {
      const { overflowY } = getComputedStyle(box);
      if (overflowY === 'visible') continue;
      if (!['hidden', 'clip'].includes(overflowY)) return false;
      const { top, bottom } = box.getBoundingClientRect();
      const middles = lines.map((line) => line.top + line.height / 2);
      if (middles.some((middle) => middle - half < top || middle + half > bottom)) return true;
    }
    return false;
  }

  // Japanese and Chinese may break anywhere, so they have no words here.
  const WORDS = /\p{Lu}?\p{Ll}+|[[\p{sc=Arabic}\p{sc=Devanagari}]&&[\p{L}\p{M}]]+/gv;
  const linesOf = (range) => [...range.getClientRects()].filter(({ width }) => width > 0);
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent)) continue;

    const isOwnText = parent.localName === 'bdi';
    const shortened = [parent, ...(isOwnText ? [parent.parentElement] : [])].find(
      (element) => getComputedStyle(element).textOverflow === 'ellipsis',
    );
    if (shortened) {
      const hasName =
        isOwnText ||
        shortened.querySelector('bdi') ||
        names?.some((name) => shortened.textContent.includes(name));
      if (names && !hasName && shortened.scrollWidth > shortened.clientWidth)
        faults.push(`${describe(parent)} ends in an ellipsis`);
      continue;
    }

    const range = document.createRange();
    range.selectNode(text);
    const lines = linesOf(range);
    const { left, right } = range.getBoundingClientRect();
    const frame = (parent.closest('.card, .button, a') ?? document.body).getBoundingClientRect();
    if (left < Math.max(0, frame.left) - 1 || right > Math.min(width, frame.right) + 1)
      faults.push(`${describe(parent)} is cut off`);
    else if (isClipped(parent, lines)) faults.push(`${describe(parent)} is too tall for its box`);

    // Only a player's own text may break inside a word.
    if (isOwnText || lines.length < 2 || !parent.closest(wholeWordsIn)) continue;
    for (const { 0: word, index } of text.data.matchAll(WORDS)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = linesOf(range);
      const isBroken = pieces.some(({ top }) => top > pieces[0].top + pieces[0].height / 3);
      const wouldFit = pieces.reduce((sum, { width }) => sum + width, 0) <= parent.clientWidth;
      const isHyphenated = wouldFit && getComputedStyle(parent).hyphens === 'auto';
      if (isBroken && !isHyphenated) faults.push(`${describe(parent)} breaks inside “${word}”`);
    }
  }
  return faults;
}
