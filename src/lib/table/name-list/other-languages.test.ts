import { describe, expect, it } from 'vitest';
import { profile } from '../../../../tests/support/matches';
import { readList } from './read-list';

const namesIn = (text, reading?) => readList(text, [], reading).names;

describe.each([
  [
    ['Ana', 'José Luis', 'Inés'],
    'Ana, José Luis y Inés',
    'Ana, José Luis e Inés.',
    'Ana, José Luis, y Inés',
    'Ana\nJosé Luis\ny Inés',
    'Jugadores: Ana, José Luis y Inés',
    'Nombre del alumno;Edad\nAna;9\nJosé Luis;8\nInés;9',
    'Clase 5B\nAna\nJosé Luis\nInés',
    'Nome\nAna\nJosé Luis\nInés',
    'Ana, José Luis et Inés',
    'Ana und José Luis und Inés',
  ],
  [
    ['Ida Berg', 'Jon Wu'],
    'Ida Berg y Jon Wu',
    'Apellidos,Nombre\nBerg,Ida\nWu,Jon',
    'Nome;Sobrenome;Turma\nIda;Berg;A\nJon;Wu;B',
    'Nom\tPrénom\nBerg\tIda\nWu\tJon',
    'Nachname;Vorname\nBerg;Ida\nWu;Jon',
  ],
  [['Анна Ким', 'Олег Ли'], 'Анна Ким и Олег Ли', 'Фамилия\tИмя\nКим\tАнна\nЛи\tОлег'],
  [
    ['أحمد', 'وليد', 'سارة'],
    'أحمد ووليد وسارة',
    'أحمد، وليد، وسارة',
    'أحمد، ووليد، وسارة',
    'أحمد، وليد و سارة',
    'الاسم\nأحمد\nوليد\nسارة',
    '١. أحمد\n٢. وليد\n٣. سارة',
    '١-أحمد\n٢-وليد\n٣-سارة',
    '۱) أحمد ۲) وليد ۳) سارة',
    'أحمد\n٢. وليد\n٣. سارة',
    'أحمد ١٢\nوليد ٩\nسارة ٤',
  ],
  [['राम', 'सीता'], 'राम और सीता।', '१ राम\n२ सीता', 'नाम,कक्षा\nराम,५\nसीता,५'],
  [
    ['和田', 'さとし', '花子'],
    '和田、さとしと花子',
    '参加者：和田、さとし（遅刻）、花子',
    '名前\n和田\nさとし\n花子',
  ],
  [
    ['张三', '王和平', '李四'],
    '张三、王和平和李四。',
    '张三，王和平，李四',
    '1、张三 2、王和平 3、李四',
    '一、张三\n二、王和平\n三、李四',
    '（1）张三\n（2）王和平\n（3）李四',
    '姓\t名\n张\t三\n王\t和平\n李\t四',
  ],
])('%j', (names, ...texts) => {
  it.each(texts)('is found in %j', (text) => expect(namesIn(text)).toEqual(names));
});

it.each([
  'José Ortega y Gasset',
  'Maria Costa e Silva',
  'John E Smith',
  'Luis Clase',
  'Иванов И И',
  'وليد',
  'أحمد وليد',
  '和田',
  '大和田健',
  '田中和子',
  '佐藤和香子',
  '山田ともこ',
  'さいとう',
])('leaves %s whole, alone or on a line of a list', (name) => {
  expect(namesIn(name)).toEqual([name]);
  expect(namesIn(`Ida\n${name}`)).toEqual(['Ida', name]);
  expect(namesIn(`${name}, Ida, Jon`)).toEqual([name, 'Ida', 'Jon']);
});

it('offers the other way to read a doubtful "and"', () => {
  expect(namesIn('さくらとゆうと')).toEqual(['さくらとゆうと']);
  expect(namesIn('さくらとゆうと', 'cells')).toEqual(['さくら', 'ゆうと']);
  expect(namesIn('Ana y Ben', 'rows')).toEqual(['Ana y Ben']);
  expect(namesIn('Ana, Ortega y Gasset', 'commas')).toEqual(['Ana', 'Ortega y Gasset']);
});

it('believes a sure "and", or a saved name, before a doubtful "and"', () => {
  expect(namesIn('Ida, Jon and Ortega y Gasset')).toEqual(['Ida', 'Jon', 'Ortega y Gasset']);
  const { names } = readList('Ida, Ortega y Gasset', [profile('Ortega y Gasset')]);
  expect(names).toEqual(['Ida', 'Ortega y Gasset']);
});
