// Compares a catalogue with the English one.
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { elementsOf, parametersOf, parseMessage } from './icu.js';

const ofType = (message, type) => elementsOf(message).filter((each) => each.type === type);
const lacking = (wanted, found) => [...new Set(wanted)].filter((each) => !found.includes(each));

const showsItsNumber = ({ options }) =>
  Object.values(options).some(({ value }) => ofType(value, TYPE.pound).length > 0);

/** A number that only chooses a word's form is not needed by a language without such forms. */
const onlyChoosesForm = (element) =>
  element.type === TYPE.plural &&
  !showsItsNumber(element) &&
  Object.keys(element.options).every((form) => !form.startsWith('='));

function parameterFaults(message, english) {
  const [own, given] = [parametersOf(message), parametersOf(english)];
  const needed = Object.keys(given).filter((name) =>
    elementsOf(english).some(
      (each) => each.type !== TYPE.literal && each.value === name && !onlyChoosesForm(each),
    ),
  );
  const isWrong = (name) =>
    own[name] !== given[name] && !(own[name] === 'Value' && given[name] === 'number');
  return [
    ...lacking(needed, Object.keys(own)).map((name) => `lacks {${name}}`),
    ...Object.keys(own)
      .filter(isWrong)
      .map((name) =>
        name in given ? `takes {${name}} as the wrong kind` : `has an unknown {${name}}`,
      ),
  ];
}

function choiceFaults(message, english) {
  const choicesOf = (some) => [
    ...ofType(some, TYPE.select).flatMap(({ value, options }) =>
      Object.keys(options).map((option) => `the choice "${option}" of {${value}}`),
    ),
    ...ofType(some, TYPE.tag).map(({ value }) => `<${value}>`),
  ];
  const [own, given] = [choicesOf(message), choicesOf(english)];
  return [
    ...lacking(given, own).map((choice) => `lacks ${choice}`),
    ...lacking(own, given).map((choice) => `has ${choice}, which English has not`),
  ];
}

/** `forms` has the plural form of each whole number from 0. */
function pluralFaults(message, forms) {
  return ofType(message, TYPE.plural).flatMap((plural) => {
    const given = Object.keys(plural.options);
    // Exact numbers alone choose between sentences, and need no grammar.
    if (!showsItsNumber(plural) && given.every((form) => /^(=|other)/.test(form))) return [];
    const needed = forms.filter((_, number) => !given.includes(`=${number}`));
    return lacking(needed, given).map((form) => `lacks the "${form}" form of {${plural.value}}`);
  });
}

/** What is wrong with a language's catalogue, a sentence each. */
export function catalogueFaults(language, catalogue, english) {
  const rules = new Intl.PluralRules(language);
  const forms = Array.from({ length: 200 }, (_, number) => rules.select(number));

  function faultsOf(key) {
    if (!(key in english)) return ['is not in English'];
    if (!catalogue[key]?.trim()) return ['is missing'];
    try {
      const [message, original] = [catalogue, english].map((each) => parseMessage(key, each[key]));
      return [
        ...parameterFaults(message, original),
        ...choiceFaults(message, original),
        ...pluralFaults(message, forms),
      ];
    } catch ({ cause }) {
      return [`cannot be read: ${cause.message}`];
    }
  }

  return Object.keys({ ...english, ...catalogue }).flatMap((key) =>
    faultsOf(key).map((fault) => `${language}.json: "${key}" ${fault}`),
  );
}
