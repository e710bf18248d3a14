import { writeFileSync } from 'node:fs';
import { PAGE, pageOfDiagrams } from './statecharts';

writeFileSync(PAGE, pageOfDiagrams());
