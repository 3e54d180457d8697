/** Which types can stand for which, and what a GM is told when one cannot. */
import {
  cached,
  exact,
  fold,
  glossary,
  joined,
  Lexicon,
  phrase,
  say,
  term,
  words,
  type Exact,
  type Term,
  type Text,
} from '../../../../engine';
import type { Row, Value } from '../game';
import { refuse, suggestion } from '../problems';
import { NUMBER, TEXT, YES_NO, type Type } from '../scope';
import { ungrouped, type Node } from '../syntax/tree';
import { show, type Run } from '../values';
import { asTyped, byName, stop, tabWithId, type Bound, type Context } from './context';

const aNumber = words('a number');
const aText = words('a text');
const yesOrNo = words('yes or no');
const aRung = phrase('one of the words {rungs}');
const aRow = phrase('a row of {tab}');
const wrongType = phrase('“{typed}” is {actual}, but {wanted} is needed here.');
const compareIt = phrase('Compare it with something, as in {typed} > 0.');
const wholeComparison = phrase(
  'A text alone is no condition. Say which column it is compared with, as in Mood = {typed}.',
);
const chanceOfIt = phrase('To roll for it, write CHANCE({typed}).');
const countIt = phrase('To count yes as 1, write IF({typed}, 1, 0).');
const rungOfIt = phrase('For its place on the ladder, write RUNG({typed}).');
const columnOfIt = phrase('Name one of its columns after a dot, as in {typed}.{column}.');
const valueOfIt = phrase('If its name is a number, write VALUE({typed}).');
const joinTexts = words('Write a number without quotation marks, and join texts with &.');
const noSuchRung = phrase('“{word}” is not one of the words {rungs}.');
const noSuchRow = phrase('The tab {tab} has no row “{name}”.');

export function describe(type: Type, context: Context): Text {
  if (type.is === 'ladder') return aRung({ rungs: joined(type.rungs) });
  if (type.is === 'row') return aRow({ tab: tabWithId(context, type.tab).name });
  return { number: aNumber, text: aText, 'yes/no': yesOrNo }[type.is];
}

export function bindAs(node: Node, context: Context, wanted: Type): Bound {
  return fit(context.bind(node, context, wanted), wanted, context);
}

export const bindNumber = (node: Node, context: Context) =>
  bindAs(node, context, NUMBER) as Bound<Exact>;

export function bindCondition(node: Node, context: Context): Bound<boolean> {
  // `"yes"` may be compared or assigned, but `COUNT(Regions, "yes")` would count every row.
  if (node.is === 'text') refuse(node, wholeComparison(node));
  return bindAs(node, context, YES_NO) as Bound<boolean>;
}

export function fit(bound: Bound, wanted: Type, context: Context): Bound {
  const fitted = converted(bound, wanted, context);
  if (fitted) return fitted;
  const { node, type } = bound;
  const [actual, needed] = [describe(type, context), describe(wanted, context)];
  const text = wrongType({ typed: node.typed, actual, wanted: needed });
  refuse(node, text, remedy(bound, wanted, context));
}

function remedy({ node, type }: Bound, wanted: Type, context: Context): Text | undefined {
  if (wanted.is === 'yes/no' && type.is === 'number') {
    return type.percent ? chanceOfIt(node) : compareIt(node);
  }
  if (wanted.is !== 'number') return undefined;
  if (type.is === 'yes/no') return countIt(node);
  if (type.is === 'ladder') return rungOfIt(node);
  if (type.is !== 'row') return node.is === 'text' ? joinTexts : undefined;
  const { columns, nameColumn } = tabWithId(context, type.tab);
  const last = node.is === 'member' ? node.column : node;
  const [named] = last.is === 'name' ? byName(columns).named(last.name) : [];
  if (named && named.id === nameColumn) return valueOfIt(node);
  const column = columns.find((each) => each.type.is === 'number') ?? columns[1];
  return column && columnOfIt({ typed: node.typed, column: asTyped(column.name) });
}

export function converted(bound: Bound, wanted: Type, context: Context): Bound | undefined {
  const { node, type, itself } = bound;
  if (isSame(type, wanted)) return bound;
  if (itself && isSame(itself.type, wanted)) return itself;
  if (wanted.is === 'text') {
    return type.is === 'row' || type.is === 'ladder' ? inWords(bound) : undefined;
  }
  if (wanted.is === 'ladder' && (type.is === 'text' || type.is === 'ladder')) {
    return onLadder(bound, wanted);
  }
  if (wanted.is === 'yes/no' && node.is === 'text') {
    const answer = yesOrNoIn(node.value);
    return answer === undefined ? undefined : { node, type: wanted, run: () => answer };
  }
  if (wanted.is !== 'row' || type.is !== 'text') return undefined;
  const tab = tabWithId(context, wanted.tab);
  return {
    node,
    type: wanted,
    run(run) {
      const name = bound.run(run) as string;
      if (name === '') return null;
      return run.game.named(tab.id, name) ?? stop(run, node, noSuchRow({ tab: tab.name, name }));
    },
  };
}

function isSame(a: Type, b: Type): boolean {
  if (a.is === 'row' && b.is === 'row') return a.tab === b.tab;
  if (a.is !== 'ladder' || b.is !== 'ladder') return a.is === b.is;
  const spelt = (rungs: readonly Term[]) => rungs.map((rung) => fold(rung.en)).join('\n');
  return spelt(a.rungs) === spelt(b.rungs);
}

const answers = glossary({ yes: term('yes'), no: term('no') });

export function yesOrNoIn(word: string): boolean | undefined {
  const [answer] = answers().named(word);
  return answer && answer === 'yes';
}

const ladders = new WeakMap<readonly Term[], Lexicon<number>>();

export function rungsOf(rungs: readonly Term[]): Lexicon<number> {
  return cached(ladders, rungs, () =>
    rungs.reduce((all, rung, index) => all.addTerm(rung, index), new Lexicon<number>()),
  );
}

function onLadder(bound: Bound, ladder: Type & { is: 'ladder' }): Bound | undefined {
  const { node, type } = bound;
  const rungs = rungsOf(ladder.rungs);
  const lacks = (word: string) => rungs.named(word).length === 0;
  const complaint = (word: string) => noSuchRung({ word, rungs: joined(ladder.rungs) });
  const literal = ungrouped(node);
  if (literal.is === 'text' && lacks(literal.value)) {
    refuse(literal, complaint(literal.value), suggestion(rungs.nearest(literal.value)));
  }
  if (type.is === 'ladder' && type.rungs.some((rung) => lacks(rung.en))) return undefined;
  const words = inWords(bound);
  return {
    node,
    type: ladder,
    run(run) {
      const word = words.run(run);
      return exact(rungs.named(word)[0] ?? stop(run, node, complaint(word)));
    },
  };
}

/** Any value as text that may be kept in a cell. */
export function inWords(bound: Bound): Bound<string> {
  const { node, type } = bound;
  return { node, type: TEXT, run: (run) => wordsFor(bound.run(run), type, run) };
}

function wordsFor(value: Value, type: Type, { game }: Run): string {
  if (value === null) return '';
  if (type.is === 'row') return game.nameOf(type.tab, value as Row);
  // A name such as `Army 1000` must not gain a thousands mark.
  if (type.is === 'number' && !type.percent) return (value as Exact).toDigits(4);
  return say(show(value, type, game), game.language);
}
