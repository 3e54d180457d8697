/** The names that can be typed at a place in an unfinished cell, for the rule editor. */
import { groupBy, joined, say, type Language, type Text } from '../../../engine';
import { byName, inNotation, type Context } from './check/context';
import { bindRow, rowsAtHand } from './check/names';
import { describe } from './check/types';
import { contextFor } from './expression';
import { functionNamed, FUNCTIONS } from './functions';
import { KEYWORDS, STATEMENTS } from './keywords';
import { LIMITS } from './limits';
import { attempt } from './problems';
import type { Scope, Tab } from './scope';
import { StatementChecker } from './statements';
import { parseExpression } from './syntax/expression';
import { parseStatements } from './syntax/statements';
import { isSign, keywordOf, tokensIn, type Token } from './syntax/tokens';

export interface Name {
  readonly insert: string;
  readonly kind: 'slot' | 'column' | 'constant' | 'tab' | 'function' | 'keyword';
  readonly about: Text;
}

/** All that would be valid there, the nearest at hand first, whatever has been typed of it. */
export function namesAt(text: string, offset: number, scope: Scope, language: Language): Name[] {
  const typed = text.slice(0, Math.min(offset, LIMITS.characters));
  const before = typed.replace(/\[[^\]]*$|[\p{L}_][\p{L}\p{M}\p{Nd}_]*$/u, '');
  const tokens = tokensUpTo(before);
  const start = withLets(tokens, contextFor(before, scope));
  const context = {
    ...start,
    walking: openTabs(tokens, scope).map((tab) => ({ tab, own: false })),
  };

  const offer = (kind: Name['kind'], name: Text, about: Text): Name => ({
    insert: inNotation(say(name, language)),
    kind,
    about,
  });
  const columnsOf = (tab: Tab) =>
    tab.columns.map(({ name, type }) =>
      offer('column', name, joined([tab.name, describe(type, context)], ': ')),
    );
  if (isSign(tokens[tokens.length - 1], '.')) {
    const tab = tabBeforeDot(tokens.slice(0, -1), context);
    return tab ? columnsOf(tab) : [];
  }
  const names: Name[] = [
    ...context.locals.map(({ name, type }) => offer('slot', () => name, describe(type, context))),
    ...rowsAtHand(context).flatMap(({ tab }) => columnsOf(tab)),
    ...scope.constants.map(({ name, type }) => offer('constant', name, describe(type, context))),
    ...scope.tabs.map(({ name, columns }) =>
      offer('tab', name, joined(columns.map((each) => each.name))),
    ),
    ...FUNCTIONS.filter(({ rolls }) => scope.dice || !rolls).map(({ name, about, takes }) => ({
      insert: name[language] + (takes[1] > 0 ? '(' : ''),
      kind: 'function' as const,
      about,
    })),
    ...(startsStatement(tokens) ? STATEMENTS : []).map(({ keyword, about }) => ({
      insert: `${KEYWORDS[keyword][language]} `,
      kind: 'keyword' as const,
      about,
    })),
  ];
  const keyOf = ({ insert, kind }: Name) => `${kind} ${insert}`;
  return [...groupBy(names, keyOf).values()].flatMap((same) => same.slice(0, 1));
}

/** In a message only the open blank counts, and elsewhere only what follows the last slip. */
function tokensUpTo(text: string): Token[] {
  let from = /\{[^{}]*$/.test(text) ? text.lastIndexOf('{') + 1 : 0;
  for (;;) {
    const span = { from, to: text.length };
    const read = attempt(() => tokensIn(text, span));
    if ('ok' in read) return read.ok;
    from = read.mistakes[0]?.span.to ?? text.length;
  }
}

function startsStatement(tokens: readonly Token[]): boolean {
  const last = tokens[tokens.length - 1];
  return !last || isSign(last, '\n', ';', ':');
}

/** With each let that is finished and right, wherever it stands. */
function withLets(tokens: readonly Token[], context: Context): Context {
  const checker = new StatementChecker(context);
  let [start, depth] = [-1, 0];
  tokens.forEach((token, at) => {
    if (keywordOf(token) === 'let') [start, depth] = [at, 0];
    depth += Number(isSign(token, '(')) - Number(isSign(token, ')'));
    if (start < 0 || depth > 0 || !isSign(token, '\n', ';')) return;
    attempt(() => checker.block(parseStatements(context.source, tokens.slice(start, at))));
    start = -1;
  });
  return checker.context;
}

/** The tabs of the SUMs and the like, and of an `add`, whose brackets are still open. */
function openTabs(tokens: readonly Token[], { tabs }: Scope): Tab[] {
  const tabAt = (at: number) => {
    const token = tokens[at];
    return token?.is === 'name' ? byName(tabs).named(token.name)[0] : undefined;
  };
  const open: (Tab | undefined)[] = [];
  tokens.forEach((token, at) => {
    if (isSign(token, ')')) open.pop();
    if (!isSign(token, '(')) return;
    const callee = tokens[at - 1];
    const comma = tokens.findIndex((each, index) => index > at && isSign(each, ',', ';'));
    const walks = callee?.is === 'name' && functionNamed(callee.name)?.walks && comma > 0;
    if (walks) open.push(tabAt(comma - (isSign(tokens[comma - 1], ')') ? 2 : 1)));
    else open.push(keywordOf(tokens[at - 2]) === 'add' ? tabAt(at - 1) : undefined);
  });
  return open.filter((tab) => tab !== undefined);
}

function tabBeforeDot(tokens: readonly Token[], context: Context): Tab | undefined {
  let [start, depth] = [tokens.length, 0];
  while (start > 0) {
    const token = tokens[--start];
    depth += Number(isSign(token, ')')) - Number(isSign(token, '('));
    const previous = tokens[start - 1];
    const isCalled = isSign(token, '(') && previous?.is === 'name';
    if (depth === 0 && !isCalled && !isSign(token, '.') && !isSign(previous, '.')) break;
  }
  const row = attempt(() =>
    bindRow(parseExpression(context.source, tokens.slice(start), { from: 0, to: 0 }), context),
  );
  return 'ok' in row ? row.ok.tab : undefined;
}
