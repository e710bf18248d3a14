import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

/** Serves a built app. `base` is a sub-path such as `/games/shoot`. Resolves once it listens. */
export function serve(folder, { port, host, base = '' }) {
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        path.includes('/immutable/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  const compress = compression();

  const server = createServer((request, response) => {
    const notFound = () =>
      response
        .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' })
        .end(readFileSync(join(folder, '404.html')));
    const [, path, query] = request.url.match(/^([^?]*)(.*)$/s);
    if (!`${path}/`.startsWith(`${base}/`)) return notFound();

    // Pages link to each other by relative addresses, which need the slash.
    if (/^(\/[\w-]+)+$/.test(path))
      return response.writeHead(308, { Location: `${path}/${query}` }).end();

    request.url = request.url.slice(base.length);
    compress(request, response, () => files(request, response, notFound));
  });

  return new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, host, () => resolve(server)),
  );
}
