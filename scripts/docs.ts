import { readFileSync, writeFileSync } from 'node:fs';
import { PAGE, withDiagrams } from './statecharts';

writeFileSync(PAGE, withDiagrams(readFileSync(PAGE, 'utf8')));
