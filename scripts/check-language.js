// node scripts/check-language.js <tag>
// Lists the faults of one catalogue, without a build.
import { catalogueFaults } from './catalogue-faults.js';
import { readCatalogues } from './messages.js';

const language = process.argv[2];
const { en, [language]: catalogue } = readCatalogues();
const faults = catalogue
  ? catalogueFaults(language, catalogue, en)
  : ['Name a file of src/lib/language/catalogues/, without its ending.'];
console.log(faults.join('\n') || `${language}.json has no faults.`);
process.exitCode = Number(faults.length > 0);
