// Cuts the display font into the files that theme.css names. Most screens need only the first.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const SOURCE = 'node_modules/@fontsource/barlow-condensed';
const TARGET = 'src/lib/ui/theme/fonts';

const span = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

const CUTS = [
  { name: 'basic', from: 'latin', text: `${span(0x20, 0x7e)}–’` },
  { name: 'accents', from: 'latin', text: `${span(0xa0, 0xff)}ıŒœ‘“”…` },
  { name: 'extended', from: 'latin-ext', text: span(0x100, 0x2af) + span(0x1e00, 0x1eff) },
];

mkdirSync(TARGET, { recursive: true });
// Its first line repeats one copyright notice for each of the family's eighteen styles.
const licence = readFileSync(`${SOURCE}/LICENSE`, 'utf8').replace(/\) Barlow.*/, ')');
writeFileSync(`${TARGET}/OFL.txt`, licence);
for (const { name, from, text } of CUTS) {
  const font = readFileSync(`${SOURCE}/files/barlow-condensed-${from}-800-italic.woff2`);
  const options = {
    targetFormat: 'woff2',
    noHinting: true,
    keepFeatures: ['kern'],
    // The copyright notice is kept anyway. These are the licence and its address.
    preserveNameIds: [13, 14],
  };
  writeFileSync(`${TARGET}/barlow-${name}.woff2`, await subsetFont(font, text, options));
}
