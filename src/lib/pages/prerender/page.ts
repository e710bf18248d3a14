// Rearranges the page that SvelteKit writes, so that nothing holds back its first paint.

const PRELOAD = /<link [^>]*rel="(module)?preload"[^>]*>/g;
const INLINED_STYLES = /<style[^>]*>[^]*?<\/style>/;
/** SvelteKit keeps a switched-off link to each stylesheet that it has inlined. */
const STYLESHEET = /<link [^>]*rel="stylesheet"[^>]*>/g;

export function preloadingLast(html: string, more: string): string {
  const links = html.match(PRELOAD)?.join('') ?? '';
  return html.replace(PRELOAD, '').replace('</body>', `${links}${more}</body>`);
}

/** Has the browser paint the app only when it has read all of it, so that nothing then moves. */
export function drawnWhole(html: string, script: string): string {
  return html
    .replace('</head>', '<link rel="expect" href="#app" blocking="render"></head>')
    .replace('</body>', (end) => script + end);
}

/** The page's title, without the app's name. */
export function headingOf(html: string): string {
  return /<title>([^<]*?)(?: · [^<]*)?<\/title>/.exec(html)?.[1] ?? '';
}

/**
 * Puts a curtain in front of the app. The page's styles are linked after it, where they hold back
 * the app's script and not the curtain.
 */
export function behindCurtain(html: string, style: string, script: string): string {
  const links =
    html
      .match(STYLESHEET)
      ?.join('')
      .replaceAll(/ disabled| media="[^"]*"/g, '') ?? '';
  const curtain = `<div id="curtain"><h1>${headingOf(html)}</h1></div>`;
  return html
    .replace(STYLESHEET, '')
    .replace(INLINED_STYLES, `<style>${style}</style>`)
    .replace('<div id="app">', (app) => curtain + script + links + app);
}
