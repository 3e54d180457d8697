import { words } from '../../../../engine';
import { checkEach, refuse, type Span } from '../problems';
import { parseExpression, type Source } from './expression';
import { tokensIn } from './tokens';
import type { Node } from './tree';

export interface Blank {
  readonly node: Node;
  /** As in the blanks of a phrase: `:+`, `:%`, `:이/가` or `|army|armies`. */
  readonly style: string;
}

const PIECE = /\{\{|\}\}|\{(?:"[^"]*"|[^{}"])*\}|\{[^{}]*\}|[{}]|[^{}]+/g;
const STYLE = /(?::(?:\+%?|%|이\/가|을\/를|은\/는|와\/과|으로\/로)|(?:\|[^|"]+){2,3})(?=\}$)/;

const unclosed = words('This brace is never closed. Close it, or double it to show a brace.');
const unopened = words('This brace closes nothing. Remove it, or double it to show a brace.');

/** Its texts and its blanks, in sequence. */
export function parseTemplate(source: Source, { from, to }: Span): (string | Blank)[] {
  let end = from;
  return checkEach(source.text.slice(from, to).match(PIECE) ?? [], (piece) => {
    const span = { from: end, to: (end += piece.length) };
    if (piece === '{{' || piece === '}}') return piece.charAt(0);
    if (piece === '{' || piece === '}') refuse(span, piece === '{' ? unclosed : unopened);
    if (!piece.startsWith('{')) return piece;
    const style = STYLE.exec(piece)?.[0] ?? '';
    const tokens = tokensIn(source.text, { from: span.from + 1, to: span.to - 1 - style.length });
    return { node: parseExpression(source, tokens, span), style };
  });
}
