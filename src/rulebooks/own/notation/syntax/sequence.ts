/** Sees that values and operators take turns, so that every slip of syntax is told in a GM's words. */
import { phrase, tidy, words, type Text } from '../../../../engine';
import { across, refuse } from '../problems';
import { isSign, isWord, keywordOf, writtenAcross, type Token } from './tokens';

const INFIX = '+ - * / ^ & = <> < <= > >= && ||'.split(' ');

const valueBefore = phrase('A number or a name is missing before “{typed}”.');
const valueAfter = phrase('A number or a name is missing after “{typed}”.');
const columnAfterDot = words('A column’s name must follow the dot, as in Owner.Gold.');
export const nothingBetween = phrase(
  'Something is missing between “{left}” and “{right}”, such as +, * or a comma.',
);
const noFullStop = words('A rule does not end in a full stop.');
const timesSign = words('To multiply, write * rather than x.');
const diceByName = words('To roll as many dice as a column says, write ROLL(Armies, 6).');
const strayComma = phrase(
  '“{typed}” goes only between a function’s arguments. Join conditions with “and”, and give each change a line of its own.',
);
const changeInValue = phrase(
  '“{typed}” changes a column, and a value is wanted here. Each change goes in Do or Cost, on a line of its own, as in: if Gold > 5: Armies += 1',
);
const strayColon = words(
  'A colon goes only after the condition of an “if” in Do or Cost. To divide, write /.',
);

/** Makes one name of `Food income` and of `GRANDE.VALEUR(`, and signs of `and`, `or` and `not`. */
export function withWordsRead(
  source: string,
  tokens: readonly Token[],
  isFunction: (name: string) => boolean,
): Token[] {
  const read: Token[] = [];
  tokens.forEach((token, at) => {
    const [last, next] = [read[read.length - 1], tokens[at + 1]];
    const [keyword, isCalled] = [keywordOf(token), isSign(next, '(')];
    const joinFrom = (first: Token, count: number) => {
      const written = writtenAcross(source, first, token);
      read.splice(-count, count, { ...written, is: 'name', name: tidy(written.typed) });
    };
    const stem = read[read.length - 2];
    if ((keyword === 'and' || keyword === 'or') && last && endsValue(last)) {
      read.push({ ...token, is: 'sign', sign: keyword === 'and' ? '&&' : '||' });
    } else if (keyword === 'not' && !isCalled && next && next.is !== 'sign' && opensTest(last)) {
      read.push({ ...token, is: 'sign', sign: 'not' });
    } else if (isWord(token) && isWord(last) && !isCalled) {
      joinFrom(last, 1);
    } else if (isCalled && isSign(last, '.') && isWord(stem) && isWord(token)) {
      if (isFunction(`${stem.name}.${token.name}`)) joinFrom(stem, 2);
      else read.push(token);
    } else read.push(token);
  });
  return read;
}

const endsValue = (token: Token) => token.is !== 'sign' || token.sign === ')';
const opensTest = (last: Token | undefined) => !last || isSign(last, '(', ',', ';', '&&', '||');

export function checkSequence(tokens: readonly Token[]): void {
  const change = tokens.find((token) => isSign(token, '+=', '-=', '*=', '/='));
  if (change) refuse(change, changeInValue(change));
  /** For each open bracket, whether it is a function's. */
  const calls: boolean[] = [];
  tokens.forEach((token, at) => {
    const last = tokens[at - 1];

    if (isSign(token, ':')) refuse(token, strayColon);
    if (last && isSign(last, '.') && token.is !== 'name') refuse(last, columnAfterDot);

    if (!last || !endsValue(last)) {
      const isEmptyCall = isSign(token, ')') && isSign(last, '(') && calls[calls.length - 1];
      if (token.is === 'sign' && !isSign(token, '(', '+', '-', 'not') && !isEmptyCall) {
        refuse(token, valueBefore(token));
      }
    } else if (isSign(token, ',', ';')) {
      if (!calls[calls.length - 1]) refuse(token, strayComma(token));
    } else if (!isSign(token, ')', '.', ...INFIX)) {
      const isCall = isSign(token, '(') && last.is === 'name' && !isSign(tokens[at - 2], '.');
      if (!isCall) refuse(across(last, token), whatIsMissing(last, token));
    }

    if (isSign(token, '(')) calls.push(last?.is === 'name');
    if (isSign(token, ')')) calls.pop();
  });
  const end = tokens[tokens.length - 1];
  if (!end || endsValue(end)) return;
  if (!isSign(end, '.')) refuse(end, valueAfter(end));
  refuse(end, tokens[tokens.length - 2]?.is === 'name' ? columnAfterDot : undefined, noFullStop);
}

function whatIsMissing(left: Token, right: Token): Text {
  if (hasTimesLetter(left.typed) || hasTimesLetter(right.typed)) return timesSign;
  if (right.is === 'dice' && /^\D/.test(right.typed)) return diceByName;
  return nothingBetween({ left: left.typed, right: right.typed });
}

/** The second letter is Cyrillic. */
const hasTimesLetter = (typed: string) => /(^|\s)[xх]\d*(\s|$)/i.test(typed);

export function aboutTimesLetter(name: string): Text | undefined {
  return name.includes(' ') && hasTimesLetter(name) ? timesSign : undefined;
}
