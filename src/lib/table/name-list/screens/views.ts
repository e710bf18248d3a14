import { graphemesOf, LONGEST_NAME } from '$lib/core/names';
import type { Seat } from '$lib/core/seat';
import { t } from '$lib/language';
import { listed } from '$lib/language/format';
import { listedSeats } from '../listed-seats';
import type { ListProblem, NameListContext } from '../name-list-machine';
import { readList } from '../read-list';
import type { LeftOut, Reading } from '../reading';

export interface NameListView {
  readonly text: string;
  /** The people on the list, up to as many as the table can seat. */
  readonly seats: readonly Seat[];
  readonly summary: string;
  /** A sentence for each reason why something was left out. */
  readonly leftOut: readonly string[];
  readonly reading: Reading;
  readonly readings: readonly { value: Reading; label: string; hint: string }[];
  readonly canAdd: boolean;
  readonly problem?: string;
}

const LONGEST_QUOTE = 30;
const MOST_QUOTES = 4;

function quoted(text: string): string {
  const letters = graphemesOf(text.slice(0, 500));
  return letters.length > LONGEST_QUOTE
    ? t('nameList.quoteStart', { text: letters.slice(0, LONGEST_QUOTE).join('') })
    : t('nameList.quote', { text });
}

function leftOutSentences(leftOut: readonly LeftOut[]): string[] {
  return [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const texts = [...new Set(leftOut.flatMap((one) => (one.reason === reason ? one.text : [])))];
    const quotes = texts.slice(0, MOST_QUOTES).map(quoted);
    const count = texts.length - quotes.length;
    const items = listed(count > 0 ? [...quotes, t('nameList.more', { count })] : quotes);
    return t(`nameList.leftOut.${reason}`, { items });
  });
}

function problemText(problem: ListProblem): string {
  switch (problem.code) {
    case 'longName':
      return t('nameList.problem.longName', { name: quoted(problem.name), longest: LONGEST_NAME });
    case 'noRoom':
      return t('nameList.problem.noRoom', problem);
    default:
      return t(`nameList.problem.${problem.code}`);
  }
}

export function nameListView({
  text,
  reading,
  services,
  seated,
  most,
  problem,
}: NameListContext): NameListView {
  const profiles = services.profiles();
  const list = readList(text, profiles, reading);
  const { seats, leftOut } = listedSeats(list, profiles);
  const count = seats.length;
  const saved = seats.filter(({ kind }) => kind === 'profile').length;
  return {
    text,
    seats: seats.slice(0, most),
    summary:
      count > most
        ? t('nameList.problem.noRoom', { count, room: most })
        : t('nameList.summary', { count, saved }),
    leftOut: leftOutSentences(leftOut),
    reading: list.reading,
    readings: list.readings.map(({ reading: value, names }) => ({
      value,
      label: t(`nameList.reading.${value}`),
      hint: t('nameList.readingHint', {
        count: new Set(names).size,
        first: quoted(names[0] ?? ''),
      }),
    })),
    canAdd: seated.length > 0,
    problem: problem && problemText(problem),
  };
}
