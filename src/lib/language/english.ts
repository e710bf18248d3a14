// Gives the prerenderer and the unit tests every message at once.
import first from './generated/en.first.json';
import pages from './generated/en.pages.json';
import rest from './generated/en.rest.json';
import { addMessages } from './messages';

addMessages('first', first);
addMessages('pages', pages);
addMessages('rest', rest);
