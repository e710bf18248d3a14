/** An icon's markup as an address, for an `<img>` or a canvas. */
export function pictureOf(svg: string): string {
  const tag = '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" $1>';
  return `data:image/svg+xml,${encodeURIComponent(svg.replace(/<svg[^>]*(viewBox="[^"]*")[^>]*>/, tag))}`;
}
