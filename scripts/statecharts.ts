// Draws the statecharts in docs/architecture.md from the machines themselves.
import { hoopsMachine } from '$lib/games/hoops/machines/route-machine';
import { matchMachine as hoopsMatch } from '$lib/games/hoops/machines/match-machine';
import { rpsslMachine } from '$lib/games/rpssl/machines/route-machine';
import { matchMachine as rpsslMatch } from '$lib/games/rpssl/machines/match-machine';
import { tournamentMachine } from '$lib/modes/tournament/machines/route-machine';
import { lineUpMachine } from '$lib/table/line-up/line-up-machine';

export const PAGE = 'docs/architecture.md';

export const MACHINES = {
  'Go Hooping': hoopsMachine,
  'A Hooping match': hoopsMatch,
  'Rock Paper Scissors Spock Lizard': rpsslMachine,
  'A match of throws': rpsslMatch,
  'A tournament': tournamentMachine,
  'The line-up': lineUpMachine,
};

export const nodesOf = (node) =>
  Object.values(node.states).flatMap((child) => [child, ...nodesOf(child)]);

function labelOf({ eventType, guard }) {
  const event = eventType
    .replace(/^xstate\.(done|error)\.actor.*/, '$1')
    .replace(/^xstate\.after\.(\w+).*/, 'after $1');
  return [event, guard && `[${guard.type ?? guard}]`].filter(Boolean).join(' ');
}

function nesting(node, indent) {
  const children = Object.values(node.states).flatMap((child) =>
    child.type === 'compound'
      ? [`state ${child.key} {`, ...nesting(child, '  '), '}']
      : child.type === 'final'
        ? [`${child.key} --> [*]`]
        : [child.key],
  );
  return [`[*] --> ${node.initial.target[0].key}`, ...children].map((line) => indent + line);
}

function diagramOf({ root }) {
  const arrows = nodesOf(root).flatMap((node) =>
    [...node.transitions.values(), node.always ?? []].flat().flatMap((transition) => {
      const label = labelOf(transition);
      return (transition.target ?? []).map(
        ({ key }) => `  ${node.key} --> ${key}${label && `: ${label}`}`,
      );
    }),
  );
  return ['```mermaid', 'stateDiagram-v2', ...nesting(root, '  '), ...arrows, '```'].join('\n');
}

/** The page, with everything after its marker drawn afresh. */
export function withDiagrams(page: string) {
  const marker = '<!-- Everything below is written by `npm run docs`. -->';
  const sections = Object.entries(MACHINES).map(
    ([title, machine]) => `### ${title}\n\n${diagramOf(machine)}\n`,
  );
  return [page.split(marker)[0] + marker + '\n', ...sections].join('\n');
}
