/** The names of attributes, props and fields whose values a player reads or hears. */
const WORDED =
  /^(alt|yes|no|columns|aria-(valuetext|(role)?description))$|(label|title|placeholder|message|heading|caption|legend|(?<!enterkey)hint|note)$/i;

const LETTER = /\p{L}/u;
const MESSAGE_KEY = /^[a-z]\w*\.[\w.]*$/;

/** The strings that are written out in a node and can end up in its value. */
function stringsIn(node) {
  switch (node?.type) {
    case 'SvelteText':
    case 'SvelteLiteral':
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'SvelteMustacheTag':
      return stringsIn(node.expression);
    case 'TemplateLiteral':
      return [
        ...node.quasis.map(({ value }) => value.cooked),
        ...node.expressions.flatMap(stringsIn),
      ];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(stringsIn);
    case 'LogicalExpression':
      return [node.left, node.right].flatMap(stringsIn);
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(stringsIn) : [];
    case 'ArrayExpression':
      return node.elements.flatMap(stringsIn);
    default:
      return [];
  }
}

/** Reports words that a component shows without taking them from the catalogue of messages. */
export const noBareString = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    function check(node) {
      const words = stringsIn(node).find((text) => LETTER.test(text) && !MESSAGE_KEY.test(text));
      if (words) context.report({ node, message: `Make “${words.trim()}” a message.` });
    }

    function checkNamed({ name }, ...values) {
      if (WORDED.test(name ?? '')) values.forEach(check);
    }

    return {
      ':not(SvelteStyleElement) > SvelteText': check,
      ':not(SvelteAttribute, SvelteStyleDirective) > SvelteMustacheTag': check,
      SvelteAttribute: ({ key, value }) => checkNamed(key, ...value),
      Property: ({ key, value }) => checkNamed(key, value),
      AssignmentPattern: ({ left, right }) => checkNamed(left, right),
    };
  },
};
