import { posix } from 'node:path';
import { importRule, readImports } from './imports.js';

/** A file's folder. What a script generates counts as part of the folder that it is made for. */
const folderOf = (path) => posix.dirname(path).replace(/\/generated$/, '');

const isWithin = (folder, parent) => `${folder}/`.startsWith(`${parent}/`);

/** The folder directly under `parent` that holds `folder`, or `parent` for its own files. */
const branchOf = (folder, parent) => folder.split('/', parent.split('/').length + 1).join('/');

/** The shortest chain of imports from one folder to another, if there is one. */
function chainBetween(start, end, links) {
  const chains = new Map([[start, [start]]]);
  for (const [folder, chain] of chains) {
    for (const [from, to] of links) {
      if (from === folder && !chains.has(to)) chains.set(to, [...chain, to]);
    }
  }
  return chains.get(end);
}

let imports;

/**
 * Reports an import of a folder that imports this one back, directly or through others. The order
 * of the layers rules that out between layers, so this looks within each. It reads the other files
 * once, so an editor sees changes to them when ESLint restarts.
 */
export const noFolderCycle = importRule((importer, target) => {
  const [from, to] = [importer, target].map(folderOf);
  let parent = from;
  while (parent !== '.' && !isWithin(to, parent)) parent = posix.dirname(parent);
  if (from === to || !parent.startsWith('src/lib/')) return undefined;

  imports ??= readImports().map((files) => files.map(folderOf));
  const links = imports
    .filter((folders) => folders.every((folder) => isWithin(folder, parent)))
    .map((folders) => folders.map((folder) => branchOf(folder, parent)));
  const own = branchOf(from, parent);
  const wayBack = chainBetween(branchOf(to, parent), own, links);
  return wayBack && `These folders import each other: ${[own, ...wayBack].join(' > ')}.`;
});
