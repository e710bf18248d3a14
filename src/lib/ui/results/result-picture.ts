import { graphemesOf } from '$lib/core/names';
import { sure } from '$lib/core/result';
import { nameOf, t } from '$lib/language';
import { formatCount, formatDate, isolated } from '$lib/language/format';
import type { Report } from './report';
import { avatarPicture } from '../players/avatars';
import { latestBadges, type Badge } from './badge';

const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const ROW = 190;
const MOST_ROWS = 6;

const display = (size: number): string =>
  `italic 800 ${size}px "Barlow Condensed", system-ui, sans-serif`;
const plain = (size: number): string =>
  `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;

/** Draws on a canvas in the dark theme's colours, whichever theme the app is in. */
class Painter {
  readonly canvas = document.createElement('canvas');
  readonly #pen = sure(this.canvas.getContext('2d') ?? undefined);
  readonly #swatch = Object.assign(document.createElement('i'), { className: 'on-dark' });

  colour(name: string): string {
    const value = getComputedStyle(document.body.appendChild(this.#swatch)).getPropertyValue(
      `--${name}`,
    );
    this.#swatch.remove();
    return value;
  }

  /** Breaks text between words, or between graphemes where a word is too wide. */
  lines(text: string, font: string, width: number): string[] {
    this.#pen.font = font;
    const fits = (line: string): boolean => this.#pen.measureText(line).width <= width;
    const words = text.match(/[^ ]* |[^ ]+/g) ?? [];
    const pieces = words.flatMap((word) => (fits(word) ? word : graphemesOf(word)));
    const lines = [''];
    for (const piece of pieces) {
      if (fits(lines.at(-1) + piece)) lines.push(lines.pop() + piece);
      else lines.push(piece);
    }
    return lines;
  }

  text(
    text: string,
    x: number,
    y: number,
    font: string,
    colour: string,
    align: CanvasTextAlign,
    width = INNER,
  ): void {
    Object.assign(this.#pen, {
      font,
      fillStyle: this.colour(colour),
      textAlign: align,
      textBaseline: 'middle',
    });
    this.#pen.fillText(text, x, y, width);
  }

  box(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    this.#pen.fillStyle = this.colour(colour);
    this.#pen.beginPath();
    this.#pen.roundRect(x, y, width, height, radius);
    this.#pen.fill();
  }

  async badge(
    { colour = 'raised', letter, picture }: Omit<Badge, 'emoji'>,
    x: number,
    y: number,
    size: number,
  ): Promise<void> {
    this.box(x, y, size, size, size / 2, colour);
    if (letter)
      this.text(letter, x + size / 2, y + size * 0.54, plain(size * 0.6), 'night', 'center');
    if (!picture) return;
    const image = Object.assign(new Image(), { src: picture });
    await image.decode();
    this.#pen.drawImage(image, x + size * 0.18, y + size * 0.18, size * 0.64, size * 0.64);
  }
}

async function paintRow(painter: Painter, row: Report['rows'][number], top: number): Promise<void> {
  const left = MARGIN + 24;
  painter.box(MARGIN, top, INNER, ROW - 16, 32, 'card');
  await painter.badge({ picture: avatarPicture(row.player.avatar) }, left, top + 16, 76);
  const room = INNER - (row.remark ? 560 : 300);
  painter.text(
    nameOf(row.player),
    left + 96,
    top + (row.tag ? 40 : 56),
    plain(44),
    'text',
    'left',
    room,
  );
  if (row.tag) painter.text(row.tag, left + 96, top + 82, plain(28), 'gold', 'left', room);
  painter.text(row.remark, WIDTH - MARGIN - 136, top + 58, plain(30), 'quiet', 'right', 280);
  painter.text(
    row.verdict === 'withdrew' ? '–' : formatCount(row.score),
    WIDTH - MARGIN - 32,
    top + 58,
    display(88),
    row.place === 1 ? 'gold' : 'text',
    'right',
  );

  const groups = latestBadges(row.badges);
  const size = Math.min(56, (INNER - 48) / (groups.flat().length * 1.06 + groups.length * 0.3));
  let x = left;
  for (const group of groups) {
    for (const badge of group) {
      await painter.badge(badge, x, top + 132 - size / 2, size);
      x += size * 1.06;
    }
    x += size * 0.3;
  }
}

/** A picture of a result: the winner, their statement, and the leading players' shots or throws. */
export async function paintResult(report: Report): Promise<Blob> {
  await document.fonts.load(display(88), report.headline).catch(() => undefined);
  const painter = new Painter();
  const rows = report.rows.slice(0, MOST_ROWS);
  const winners = rows.filter(({ place }) => place === 1).slice(0, 4);
  const headline = painter.lines(
    winners.length > 3 ? t('ui.tieAtTop') : report.headline,
    display(104),
    INNER,
  );
  const speech = report.statement ? painter.lines(report.statement, plain(46), INNER - 80) : [];
  const speechTop = 420 + headline.length * 108;
  const rowsTop = speechTop + (speech.length > 0 ? speech.length * 60 + 90 : 0);
  const height = rowsTop + rows.length * ROW + 90;
  const middle = WIDTH / 2;

  Object.assign(painter.canvas, { width: WIDTH, height });
  painter.box(0, 0, WIDTH, height, 0, 'ground');
  painter.box(0, 0, WIDTH, 270, 0, 'deep-violet');
  painter.text(t('common.appName'), MARGIN, 76, display(84), 'text', 'left');
  painter.text(report.title, WIDTH - MARGIN, 58, plain(32), 'text', 'right');
  painter.text(report.format, WIDTH - MARGIN, 100, plain(32), 'gold', 'right');
  for (const [index, { player }] of winners.entries()) {
    const x = middle - 110 + (index - (winners.length - 1) / 2) * 240;
    painter.box(x - 8, 152, 236, 236, 118, 'gold');
    await painter.badge({ picture: avatarPicture(player.avatar) }, x, 160, 220);
  }
  headline.forEach((line, index) =>
    painter.text(line.trim(), middle, 456 + index * 108, display(104), 'text', 'center'),
  );
  if (speech.length > 0)
    painter.box(MARGIN, speechTop, INNER, speech.length * 60 + 56, 40, 'white');
  speech.forEach((line, index) =>
    painter.text(
      isolated(line.trim()),
      middle,
      speechTop + 58 + index * 60,
      plain(46),
      'night',
      'center',
    ),
  );
  for (const [index, row] of rows.entries()) await paintRow(painter, row, rowsTop + index * ROW);
  const rest = report.rows.length - rows.length;
  const date = formatDate(report.playedAt);
  painter.text(
    rest > 0 ? t('ui.othersAndDate', { count: rest, date }) : date,
    middle,
    height - 52,
    plain(30),
    'quiet',
    'center',
  );

  return new Promise((resolve, reject) =>
    painter.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture')))),
  );
}
