import type { Language } from '$lib/core/languages';

const en = {
  and: 'and, And, AND',
  // An "and" that is also found within names, as in "Ortega y Gasset". Case counts in both.
  weakAnd: '',
  suffix: 'jr, sr',
  // Column headers. One may also hold a `person` word, as "Student's first name" does.
  person: 'student, pupil, player, participant, attendee, member, child, guest, captain, person',
  name: 'name, names, full name, name of, display name, nickname, who, last first, first last',
  first: 'first, first name, firstname, given name, forename, preferred name',
  last: 'last, last name, lastname, surname, family name, second name',
  other:
    'no, nr, number, id, class, group, team, year, age, email, e mail, phone, score, points, date, notes',
  // A word that makes a title of a line that it begins or ends, as in "Class 5B" or "Red team".
  title:
    'class, team, group, year, grade, list, roster, register, league, tournament, players, students, pupils, participants, attendees, boys, girls, total, hi, hello, thanks',
  // One that does so only at the start, as it can also be a surname.
  opening: '',
  // What comes before a colon and a name, besides titles and headers.
  label: 'to, cc, bcc, from, seat, playing, coming',
  // What fills a column that holds no names.
  answer: 'yes, no, y, n, x, m, f, true, false, present, absent, paid, male, female',
};

export type Kind = keyof typeof en;

/**
 * The words that lists are made with. A list can be in any of these languages, whichever the app
 * shows, so leave out a word that is somebody's name. Case, accents and punctuation do not count.
 */
export const WORDS: Partial<Record<Language, Partial<typeof en>>> = {
  en,
  es: {
    weakAnd: 'y, e',
    person: 'alumno, alumna, estudiante, jugador, jugadora, participante',
    name: 'nombre, nombres, nombre completo, nombre del, nombre y apellido, nombre y apellidos, apellidos y nombre',
    last: 'apellido, apellidos',
    other: 'número, edad, correo, teléfono, puntos, curso, fecha, clase, equipo, grupo',
    title: 'equipo, grupo, jugadores, alumnos, participantes',
    opening: 'clase, lista, hola',
    label: 'juegan',
    answer: 'sí',
  },
  'pt-BR': {
    weakAnd: 'e',
    person: 'aluno, aluna, jogador, jogadora',
    name: 'nome, nomes, nome completo, nome do',
    last: 'sobrenome',
    other: 'idade, telefone, pontos, turma, equipe',
    title: 'equipe, jogadores, alunos',
    opening: 'turma',
    label: 'jogam',
    answer: 'sim, não',
  },
  fr: {
    and: 'et',
    person: 'élève, joueur, joueuse',
    name: 'nom, noms, nom complet, nom du, nom de l, nom et prénom, nom prénom',
    first: 'prénom, prénoms',
    last: 'nom de famille',
    other: 'classe, groupe',
    title: 'joueurs, élèves',
    opening: 'classe, groupe, liste, bonjour',
    answer: 'oui, non',
  },
  de: {
    and: 'und',
    person: 'Spielerin, Teilnehmerin, Schülerin',
    name: 'Namen, Spieler, Teilnehmer',
    first: 'Vorname',
    last: 'Nachname, Familienname',
    other: 'Alter, Punkte, Telefon, Klasse, Gruppe, Mannschaft',
    title: 'Mannschaft, Teilnehmerliste',
    opening: 'Klasse, Gruppe, hallo',
    answer: 'ja, nein',
  },
  ru: {
    and: 'и',
    person: 'игрок, ученик, участник',
    name: 'имена, ФИО, Ф И О, фамилия имя, имя и фамилия',
    first: 'имя',
    last: 'фамилия',
    other: 'номер, отчество, возраст, очки, телефон, класс, команда, группа',
    title: 'класс, команда, группа, список, игроки, участники, итого',
    answer: 'да, нет',
  },
  ar: {
    and: 'و',
    person: 'اللاعب, الطالب, الطالبة',
    name: 'الاسم, الإسم, اسم, الأسماء, الاسم الكامل',
    first: 'الاسم الأول',
    last: 'اسم العائلة, اللقب',
    other: 'الرقم, رقم, العمر, النقاط, الصف, الفريق',
    title: 'الصف, الفريق, فريق, قائمة, اللاعبون, اللاعبين, الطلاب, المجموع',
    answer: 'نعم, لا',
  },
  hi: {
    and: 'और, तथा, एवं',
    person: 'खिलाड़ी, छात्र, विद्यार्थी',
    name: 'नाम, पूरा नाम, का नाम',
    first: 'पहला नाम',
    last: 'उपनाम',
    other: 'क्रमांक, क्रम संख्या, उम्र, अंक, कक्षा, टीम',
    title: 'कक्षा, टीम, सूची',
    answer: 'हाँ, नहीं',
  },
  ja: {
    weakAnd: 'と',
    name: '名前, お名前, なまえ, 氏名, 選手, 選手名, プレイヤー',
    first: '名',
    last: '姓, 苗字',
    other: '番号, 出席番号, 年齢, 得点, ふりがな, クラス, チーム',
    title: 'クラス, チーム, 名簿, 参加者, メンバー, 合計',
  },
  zh: {
    weakAnd: '和',
    name: '姓名, 名字, 玩家, 球员, 学生, 学生姓名',
    other: '序号, 学号, 年龄, 分数, 性别, 班级',
    title: '班级, 名单, 合计',
    answer: '男, 女',
  },
};
