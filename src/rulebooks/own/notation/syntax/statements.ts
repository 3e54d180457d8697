import { phrase, words } from '../../../../engine';
import { keywords } from '../keywords';
import { LIMITS } from '../limits';
import { across, refuse, suggestion, type Span } from '../problems';
import { outermost, pairBrackets, tooNested } from './brackets';
import { isBetweenDigits } from './commas';
import { parseExpression, type Source } from './expression';
import { isSign, isWord, keywordOf, writtenAcross, type Token } from './tokens';
import type { Addition, Assignment, Branching, NameNode, Statement } from './tree';

const CHANGES = ['=', '+=', '-=', '*=', '/='];
/** A line that ends in one of these goes on in the next. */
const UNFINISHED = [...CHANGES, ...'+ - * / ^ & <> < <= > >= && ||'.split(' ')];

const noChange = phrase(
  '“{typed}” changes nothing. Write a column, then +=, -= or =, then a value, as in Gold += 5.',
);
const notAColumn = phrase('Only a column can stand before “{typed}”, as in Gold += 5.');
const longhand = phrase('There is no “{typed}”. Write: {target} = {target} {sign} {value}');
const backwards = phrase('Write “{sign}=” to change it by this much, or “= {sign}” to set it.');
const howToLet = words('Write “let”, a name, “=” and a value, as in: let roll = 1d20');
const howToIf = words(
  'Write “if”, a condition, a colon and what to do, as in: if Gold > 5: Armies += 1',
);
const howToAdd = words(
  'To add a row, write its tab and its cells, as in add Armies(Army = "Guard", Owner = Faction). To add to a number, write Gold += 5.',
);
const howToRemove = words(
  '“remove” takes away a row, as in: remove place. To take from a number, write Gold -= 5.',
);
const strayElse = words('“else” must come straight after an “if” and what that does.');

export function parseStatements(source: Source, tokens: readonly Token[]): Statement[] {
  pairBrackets(tokens);
  return new StatementParser(source, tokens, 0).block();
}

function keywordNear([first, second]: readonly Token[]): string | undefined {
  return isWord(first) && second && second.is !== 'sign'
    ? keywords().nearest(first.name)
    : undefined;
}

class StatementParser {
  private at = 0;
  private readonly outside: ReadonlySet<number>;

  constructor(
    private readonly source: Source,
    private readonly tokens: readonly Token[],
    private depth: number,
  ) {
    this.outside = new Set(outermost(tokens));
  }

  /** The statements up to the end, or up to a line that is indented no more than `margin`. */
  block(margin = -1): Statement[] {
    const statements: Statement[] = [];
    for (let next = this.nextStart(); next.token; next = this.nextStart()) {
      if (this.indentOf(next.token) <= margin) break;
      this.at = next.at;
      statements.push(this.statement(next.token));
    }
    return statements;
  }

  private nextStart() {
    let at = this.at;
    while (isSign(this.tokens[at], ';', '\n')) at++;
    return { at, token: this.tokens[at] };
  }

  private indentOf({ from }: Span): number {
    const { text } = this.source;
    return text.slice(text.lastIndexOf('\n', from) + 1).search(/\S/);
  }

  /** A column may be called Add or Ask. */
  private keywordAt(at: number) {
    return isSign(this.tokens[at + 1], '.', ...CHANGES) ? undefined : keywordOf(this.tokens[at]);
  }

  /** Takes the tokens up to the end of the statement, or up to one that `stops` it. */
  private takeUntil(stops: (at: number) => boolean): Token[] {
    const ends = (at: number) => {
      const [last, token] = [this.tokens[at - 1], this.tokens[at]];
      // After a sign, `Or` is the French for gold.
      const before = this.tokens[at - 2];
      const joins = before?.is !== 'sign' || before.sign === ')';
      const goesOn =
        isSign(last, ...UNFINISHED) || (joins && /^(and|or)$/.test(keywordOf(last) ?? ''));
      return isSign(token, ';') || (isSign(token, '\n') && !goesOn) || stops(at);
    };
    const start = this.at++;
    while (this.at < this.tokens.length && !(this.outside.has(this.at) && ends(this.at))) this.at++;
    return this.tokens.slice(start, this.at);
  }

  private statement(first: Token): Statement {
    const keyword = this.keywordAt(this.at);
    if (keyword === 'if') return this.branching(first);
    if (keyword === 'else') refuse(first, strayElse);
    const tokens = this.takeUntil((at) => this.keywordAt(at) === 'else');
    const [whole, rest] = [across(first, tokens[tokens.length - 1] ?? first), tokens.slice(1)];
    const lateIf = rest.find(
      (token, at) => keywordOf(token) === 'if' && rest[at + 1]?.is !== 'sign',
    );
    if (lateIf && rest[rest.length - 1] !== lateIf) refuse(lateIf, howToIf);
    switch (keyword) {
      case 'let':
        return { is: 'let', ...(this.naming(rest) ?? refuse(whole, howToLet)) };
      case 'add':
        return this.addition(rest, whole);
      case 'remove':
        if (rest[0]?.is === 'number') refuse(whole, howToRemove);
        return { is: 'remove', row: parseExpression(this.source, rest, first) };
      case 'ask':
        return { is: 'ask', question: parseExpression(this.source, rest, first) };
      default:
        return this.assignment(tokens, whole);
    }
  }

  private branching(first: Token): Branching {
    if (++this.depth > LIMITS.nesting) refuse(first, tooNested({ most: LIMITS.nesting }));
    const opensBody = (at: number) =>
      isSign(this.tokens[at], ':') || keywordOf(this.tokens[at]) === 'then';
    const head = this.takeUntil(opensBody);
    if (!opensBody(this.at)) refuse(across(first, head[head.length - 1] ?? first), howToIf);
    const test = head.slice(1, isSign(head[head.length - 1], ',') ? -1 : undefined);
    const condition = parseExpression(this.source, test, first);
    const then = this.body(first);

    const next = this.nextStart();
    const found = this.keywordAt(next.at) === 'else' ? next.token : undefined;
    // An `else` further left belongs to an outer `if`.
    const isOurs = found !== undefined && this.indentOf(found) >= this.indentOf(first);
    if (isOurs) this.at = next.at;
    // A run of `else if` may be as long as the cell allows.
    const isRun = isOurs && this.keywordAt(this.at + 1) === 'if';
    if (isRun) this.depth--;
    const otherwise = isOurs ? this.body(first) : [];
    if (!isRun) this.depth--;
    return { is: 'if', condition, then, otherwise };
  }

  /** One statement, several in brackets, or the indented lines below. */
  private body(owner: Token): Statement[] {
    const opener = this.tokens[this.at++] ?? owner;
    if (isSign(this.tokens[this.at], ':')) this.at++;
    const { at, token } = this.nextStart();
    if (!token || isSign(this.tokens[this.at], ';')) refuse(across(owner, opener), howToIf);
    const margin = this.indentOf(owner);
    if (at > this.at && this.indentOf(token) > margin) return this.block(margin);

    this.at = at;
    const close = pairBrackets(this.tokens).get(at);
    if (close === undefined || isSign(this.tokens[close + 1], '.')) return [this.statement(token)];
    this.at = close + 1;
    return new StatementParser(this.source, this.tokens.slice(at + 1, close), this.depth).block();
  }

  private assignment(tokens: readonly Token[], whole: Span): Assignment {
    const at = outermost(tokens).find((index) => isSign(tokens[index], ...CHANGES)) ?? -1;
    const [change, next] = [tokens[at], tokens[at + 1]];
    if (change?.is !== 'sign') {
      const [first, second] = tokens;
      const { typed } = writtenAcross(this.source.text, whole, whole);
      const lacksEquals =
        first?.is === 'name' && isSign(second, '+', '-') && tokens[2]?.is !== 'sign';
      const cut = (second?.to ?? 0) - whole.from;
      const mended = lacksEquals ? `${typed.slice(0, cut)}=${typed.slice(cut)}` : undefined;
      refuse(whole, noChange({ typed }), suggestion(mended ?? keywordNear(tokens)));
    }
    if (tokens.slice(0, at).some((token) => isSign(token, ':'))) {
      refuse(whole, howToIf, suggestion(keywordNear(tokens)));
    }
    if (next?.is === 'sign' && change.sign === '=' && next.from === change.to) {
      const isApart = tokens[at + 2]?.from !== next.to || tokens[at - 1]?.to !== change.from;
      if (next.sign === '+' || (next.sign === '-' && isApart)) {
        refuse(across(change, next), backwards(next));
      }
    }
    if (at === 0) refuse(change, notAColumn(change));
    const target = parseExpression(this.source, tokens.slice(0, at), change);
    if (target.is !== 'name' && target.is !== 'member') refuse(target, notAColumn(change));
    const value = parseExpression(this.source, tokens.slice(at + 1), change);
    const { sign: operator, typed } = change;
    if (operator === '=' || operator === '+=' || operator === '-=') {
      return { is: 'assign', target, operator, value };
    }
    const factor = value.is === 'binary' ? `(${value.typed})` : value.typed;
    const sign = operator.charAt(0);
    refuse(change, longhand({ typed, target: target.typed, sign, value: factor }));
  }

  /** `name = value`, if that is what the tokens are. */
  private naming(tokens: readonly Token[]) {
    const at = tokens.findIndex((token) => token.is !== 'name' && !isSign(token, '\n'));
    const equals = tokens[at];
    if (!equals || at === 0 || !isSign(equals, '=')) return undefined;
    const name = this.nameIn(tokens.slice(0, at), equals);
    return name && { name, value: parseExpression(this.source, tokens.slice(at + 1), equals) };
  }

  private nameIn(tokens: readonly Token[], place: Span): NameNode | undefined {
    const node = parseExpression(this.source, tokens, place);
    return node.is === 'name' ? node : undefined;
  }

  private addition(tokens: readonly Token[], whole: Span): Addition {
    const open = tokens.findIndex((token) => token.is !== 'name');
    if (open < 1 || pairBrackets(tokens).get(open) !== tokens.length - 1) refuse(whole, howToAdd);
    const tab = this.nameIn(tokens.slice(0, open), whole) ?? refuse(whole, howToAdd);
    const inner = tokens.slice(open + 1, -1);
    const cuts = outermost(inner).filter(
      (at) => isSign(inner[at], ',', ';') && !isBetweenDigits(inner, at),
    );
    const cells = [-1, ...cuts].flatMap((cut, index) => {
      const cell = inner.slice(cut + 1, cuts[index]).filter((token) => !isSign(token, '\n'));
      const [first] = cell;
      if (!first) return [];
      const { name, value } = this.naming(cell) ?? refuse(first, howToAdd);
      return [{ column: name, value }];
    });
    return { is: 'add', tab, cells };
  }
}
