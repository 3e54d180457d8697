import { phrase, words } from '../../../../engine';
import { LIMITS } from '../limits';
import { refuse } from '../problems';
import { isSign, type Token } from './tokens';

const neverOpened = words('This bracket closes nothing. Remove it, or add “(” before it.');
const neverClosed = words('This bracket is never closed. Add “)”.');
export const tooNested = phrase(
  'Brackets and conditions may lie {most} deep. Work out a part first, with “let” or in a computed column.',
);

/** The index of the bracket that closes each opening one. */
export function pairBrackets(tokens: readonly Token[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: [number, Token][] = [];
  tokens.forEach((token, at) => {
    if (isSign(token, '(')) open.push([at, token]);
    if (open.length > LIMITS.nesting) refuse(token, tooNested({ most: LIMITS.nesting }));
    if (isSign(token, ')')) pairs.set(open.pop()?.[0] ?? refuse(token, neverOpened), at);
  });
  const unclosed = open.pop();
  if (unclosed) refuse(unclosed[1], neverClosed);
  return pairs;
}

/** The indexes of the tokens that lie in no bracket, the outermost brackets included. */
export function outermost(tokens: readonly Token[]): number[] {
  let depth = 0;
  return tokens.flatMap((token, at) => {
    if (isSign(token, ')')) depth--;
    const isOutside = depth === 0;
    if (isSign(token, '(')) depth++;
    return isOutside ? [at] : [];
  });
}
