import fc from 'fast-check';
import { say } from '../../../../src/engine';
import { LANGUAGES } from '../../../../src/engine/text/language';
import * as notation from '../../../../src/rulebooks/own/notation';
import { FUNCTIONS } from '../../../../src/rulebooks/own/notation/functions';
import { mistakesIn, SAMPLE, SampleGame, scope, value } from './support';

const { checkExpression, checkStatements, checkTemplate, Fault, LIMITS } = notation;
const RUNS = { seed: 16, numRuns: Number(process.env.RUNS ?? 150) };

const wordIt = (text) => LANGUAGES.forEach((language) => say(text, language));

/** Each way of reading a cell ends in a result, or in a problem that has a place and a wording. */
function survives(text) {
  const isProblem = ({ span, text: said }) => {
    if (!(span.from >= 0 && span.from <= span.to && span.to <= text.length))
      throw new Error('span');
    wordIt(said);
  };
  for (const [checked, run] of [
    [checkExpression(text, scope), (ok, frame) => wordIt(notation.explain(ok, frame).working)],
    [checkStatements(text, scope), notation.execute],
    [checkTemplate(text, scope, 'gm'), (ok, frame) => wordIt(notation.render(ok, frame))],
  ]) {
    if (checked.mistakes) checked.mistakes.forEach(isProblem);
    try {
      if (checked.ok) run(checked.ok, new SampleGame(SAMPLE).frame());
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      isProblem(error);
    }
  }
  notation.namesAt(text, text.length, scope, 'en');
}

const VALUES =
  'Gold Grain [Tax\u00a0rate] Mood Ally Faction Tax Mine Owner Regions Factions Bands TURN TRUE 0 1 2 0.5 1000 999999999999999 30% 2d6 5~15 "Poor" "Sarn" "" x'.split(
    ' ',
  );
const OPERATORS = '+ - * / ^ & = <> < >= and or'.split(' ');
const NAMES = FUNCTIONS.map(({ name }) => name.en);
const SCRAPS = [
  ...'(((()))),,;;..::{}[]"“«%~=\n\n',
  '+=',
  '-=',
  '\n  ',
  '0,5',
  'constructor',
  '__proto__',
];
const KEYWORDS = 'let if then else add remove ask not'.split(' ');

const { expression, statement } = fc.letrec((tie) => {
  const [part, deed] = [tie('expression'), tie('statement')];
  const spaced = (...parts) =>
    fc
      .tuple(...parts.map((each) => (typeof each === 'string' ? fc.constant(each) : each)))
      .map((all) => all.join(' '));
  const list = fc.array(part, { minLength: 1, maxLength: 3 }).map((all) => all.join(', '));
  const name = fc.constantFrom(...VALUES);
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      name,
      spaced(part, fc.constantFrom(...OPERATORS), part),
      spaced(fc.constantFrom(...NAMES), '(', list, ')'),
      spaced(fc.constantFrom(...NAMES), '( Regions,', part, ')'),
      spaced(fc.constantFrom('', '-', 'not'), '(', part, ')'),
      spaced(part, '.', name),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      spaced(name, fc.constantFrom('=', '+=', '-='), part),
      spaced(fc.constantFrom('let x =', 'remove', 'ask', 'Gold +=', 'Ally ='), part),
      spaced('add Regions(Owner =', part, ')'),
      spaced('if', part, '> 0:', deed, fc.constantFrom(';', 'else', '\n  '), deed),
    ),
  };
});

const scrap = fc.constantFrom(...VALUES, ...OPERATORS, ...NAMES, ...SCRAPS, ...KEYWORDS);
const slipped = fc
  .tuple(fc.oneof(expression, statement), fc.nat(), fc.nat(3), fc.oneof(scrap, fc.constant('')))
  .map(([text, place, lost, added]) => {
    const at = place % text.length;
    return text.slice(0, at) + added + text.slice(at + lost);
  });

test.each([
  ['any characters', fc.string({ unit: 'binary' })],
  [
    'scraps of notation',
    fc.tuple(fc.array(scrap), fc.constantFrom('', ' ')).map(([all, gap]) => all.join(gap)),
  ],
  ['expressions', expression],
  ['statements', statement],
  ['messages', expression.map((text) => `It is {${text}}.`)],
  ['notation with a slip', slipped],
])('%s give a result or a problem', (_, texts) => {
  fc.assert(fc.property(texts, survives), RUNS);
});

test('sums agree with whole-number arithmetic, however they are bracketed', () => {
  const term = fc.tuple(
    fc.constantFrom('+', '-', '*', '* -'),
    fc.nat(20),
    fc.nat(20),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(term, { maxLength: 5 }), (terms) => {
      const text = terms.reduce(
        (all, [sign, a, b, isPair]) => `${all} ${sign} ${isPair ? `(${a} - ${b})` : a}`,
        '1',
      );
      const products = [1];
      for (const [sign, a, b, isPair] of terms) {
        const number = (isPair ? a - b : a) * (sign.endsWith('-') ? -1 : 1);
        products.push(sign.startsWith('*') ? products.pop() * number : number);
      }
      expect(value(text)).toBe(products.reduce((a, b) => a + b, 0));
    }),
    { ...RUNS, numRuns: 100 },
  );
});

describe('limits', () => {
  const first = (text, check = checkExpression) => mistakesIn(text, check(text, scope))[0]?.[1];
  const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;

  test('a cell’s length', () => {
    expect(first('1'.padEnd(LIMITS.characters))).toBeUndefined();
    expect(first('1'.padEnd(LIMITS.characters + 1))).toMatch('may have 2,000');
    expect(first('('.repeat(5e6))).toMatch('may have 2,000');
  });

  test('brackets and conditions', () => {
    expect(value(nested(LIMITS.nesting))).toBe(1);
    expect(first(nested(LIMITS.nesting + 1))).toMatch('20 deep');
    expect(first(`${'if TRUE: '.repeat(21)}Gold += 1`, checkStatements)).toMatch('20 deep');
  });

  test('a ladder of else-ifs is not nesting', () => {
    const text = `${'if FALSE: Gold += 1\nelse '.repeat(40)}Gold += 2`;
    expect(first(text, checkStatements)).toBeUndefined();
  });

  test('each part is checked once, however deep it lies', () => {
    const text = `${'TRUE = ('.repeat(10)}Gold > 0${')'.repeat(10)}`;
    expect(checkExpression(text, scope).ok.uses.columns).toHaveLength(1);
  });

  test('the steps of one calculation', () => {
    expect(value(`0${'+1'.repeat(LIMITS.depth)}`)).toBe(100);
    expect(first(`0${'+1'.repeat(LIMITS.depth + 1)}`)).toMatch('100 steps');
  });

  test.each([
    '-',
    '1^',
    '1,',
    'a.',
    'a ',
    '{"',
    '"“',
    '«',
    '1 000 ',
    '{|',
    'let x=',
    'else ',
    '\n',
  ])('a full cell of %j', (piece) =>
    expect(() => survives(`${piece.repeat(1990 / piece.length)}1`)).not.toThrow(),
  );

  test.each([
    ['let x = 1.1', 'x = x * x', 'digits'],
    ['let x = "ab"', 'x = x & x', 'characters'],
  ])('%s cannot be doubled without end', (start, doubling, limit) => {
    const { ok } = checkStatements(start + `\n${doubling}`.repeat(100), scope);
    expect(() => notation.execute(ok, new SampleGame(SAMPLE).frame())).toThrow(limit);
  });

  test('the game hears of every row that is walked', () => {
    const game = new SampleGame(SAMPLE);
    notation.evaluate(
      checkExpression('SUM(ALL(Regions), SUM(ALL(Factions), 1))', scope).ok,
      game.frame(),
    );
    expect(game.spent).toBe(3 + 3 * 2);
  });
});
