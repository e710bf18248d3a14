import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A file's path from the project's root, such as `src/lib/core/match.ts`. */
function pathOf(file) {
  return relative(ROOT, file).replaceAll(sep, '/');
}

/** What an import names: a path from the project's root, or else a package as it was written. */
function targetOf(importer, source) {
  const isOwn = /^(\.|\$lib(\/|$)|\/src\/)/.test(source);
  if (!isOwn) return source;
  const path = source.startsWith('.')
    ? posix.join(posix.dirname(importer), source)
    : posix.normalize(source.replace(/^\$lib/, 'src/lib').replace(/^\//, ''));
  const isFolder = statSync(ROOT + path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? posix.join(path, 'index') : path;
}

function scriptOf(file) {
  const text = readFileSync(ROOT + file, 'utf8');
  return file.endsWith('.svelte') ? (text.match(/<script[^]*<\/script>/)?.[0] ?? '') : text;
}

/** Every import in the app's source as it is on disk, each as `[importer, target]`. */
export function readImports() {
  return readdirSync(`${ROOT}src`, { recursive: true })
    .map((file) => `src/${file.replaceAll(sep, '/')}`)
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file))
    .flatMap((file) =>
      ts
        .preProcessFile(scriptOf(file))
        .importedFiles.map(({ fileName }) => [file, targetOf(file, fileName)]),
    );
}

/** Makes an ESLint rule that asks `problemWith(importer, target)` about every form of import. */
export function importRule(problemWith) {
  return {
    meta: { type: 'problem', schema: [] },
    create(context) {
      const importer = pathOf(context.filename);

      function check({ source }) {
        const written = source?.value ?? source?.quasis?.[0].value.cooked;
        const problem = written && problemWith(importer, targetOf(importer, written));
        if (problem) context.report({ node: source, message: problem });
      }

      return {
        ImportDeclaration: check,
        ImportExpression: check,
        ExportAllDeclaration: check,
        ExportNamedDeclaration: check,
        TSImportType: check,
      };
    },
  };
}
