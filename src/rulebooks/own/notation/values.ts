/** Values as a reader sees them, and a calculation with its values put in. */
import { figure, joined, verbatim, words, type Exact, type Text } from '../../../engine';
import type { Frame, Game, Row, Value } from './game';
import type { Type } from './scope';
import type { Node } from './syntax/tree';

/** A frame in the middle of a calculation. */
export interface Run extends Frame {
  /** The row that each enclosing SUM or the like has reached, outermost first. */
  readonly walking: readonly { readonly tab: string; readonly row: Row }[];
  /** Collects the values of a working, when one is wanted. */
  readonly shown?: Map<Node, Text> | undefined;
}

export function startRun({ game, row, values }: Frame, shown?: Run['shown']): Run {
  return { game, row, values, walking: [], shown };
}

const yes = words('yes');
const no = words('no');
const BLANK = '—';

export function show(value: Value, type: Type, game: Game): Text {
  switch (type.is) {
    case 'number':
      return (language) => figure(value as Exact, language, type.percent ? '%' : '');
    case 'text':
      return verbatim(value as string);
    case 'yes/no':
      return value ? yes : no;
    case 'ladder':
      return type.rungs[(value as Exact).toNumber()] ?? verbatim(BLANK);
    case 'row':
      return verbatim(value === null ? BLANK : game.nameOf(type.tab, value as Row));
  }
}

/** `4 × Farms → 4 × 2` */
export function working(node: Node, shown: ReadonlyMap<Node, Text>): Text {
  const formula = written(node, new Map());
  return shown.size === 0 ? formula : joined([formula, written(node, shown)], ' → ');
}

function written(node: Node, shown: ReadonlyMap<Node, Text>): Text {
  const part = (child: Node) => written(child, shown);
  const value = shown.get(node);
  if (value) return value;
  switch (node.is) {
    case 'number':
      return (language) => figure(node.value, language, node.percent ? '%' : '', 15);
    case 'name':
      return joined([node.name]);
    case 'text':
    case 'dice':
      return joined([node.typed]);
    case 'member':
      return joined([part(node.of), node.column.name], '.');
    case 'group':
      return joined(['(', part(node.inner), ')'], '');
    case 'prefix':
      return joined([node.sign, part(node.inner)], '');
    case 'binary':
      return joined([part(node.left), node.sign, part(node.right)], ' ');
    case 'call':
      // A comma would be taken for part of a figure, in one language or another.
      return joined([node.callee.name, '(', joined(node.args.map(part), '; '), ')'], '');
  }
}
