import { linesFor } from '../../../../src/campaign/actions/thread-dice/lines';
import { readResults } from '../../../../src/campaign/actions/thread-dice/results';
import { DICE_SYNTAXES, diceSyntax } from '../../../../src/engine/common/house-rules';
import { LANGUAGES, say } from '../../../../src/engine/text/language';
import { RULEBOOKS } from '../../../../src/rulebooks';
import { game } from '../../../support/game';

function roll(label, dice, more = {}) {
  const [rule, ...subject] = label.split(' ');
  return { label, rule, subject, dice, ...more };
}
const UNREST = roll('empire/unrest Séoul', '1d100', { threshold: 12.5 });
const EVENT = roll('empire/event 조선', '-100~100', { modifier: 5 });
const STEWARD = roll('kiero/stewardship Ash', '3d6+1');

function read(text, wanted = [UNREST, EVENT], setting = {}) {
  const { results, unread } = readResults(wanted, text, {
    rulebooks: RULEBOOKS,
    turn: 1,
    ...setting,
  });
  return {
    results: Object.fromEntries(results.map(({ roll, result }) => [roll.label, result])),
    unread: unread.map((each) => say(each, 'en')),
  };
}
const NONE = { results: {}, unread: [expect.stringMatching(/No result was found/)] };
const BOTH = { results: { [UNREST.label]: 57, [EVENT.label]: -20 }, unread: [] };

describe('campaign/dice.syntax', () => {
  const lines = (syntax, language = 'en') => {
    const world = { ...game(...RULEBOOKS).houseRule(diceSyntax, syntax), language };
    return linesFor(world, [UNREST, EVENT, STEWARD]);
  };

  test.each([
    ['dots', '.dice 1 100.', '.dice -100 100.', '.dice 2 7. .dice 1 6. .dice 1 6.'],
    ['brackets', '[dice 1 100]', '[dice -100 100]', '[dice 2 7] [dice 1 6] [dice 1 6]'],
    ['plain', '1d100', '-100~100', '3d6+1'],
    ['xenforo', '1d100', '1d201', '3d6'],
    [
      'discourse',
      '[wrap=dice]1d100[/wrap]',
      '[wrap=dice]1d201-101[/wrap]',
      '[wrap=dice]3d6+1[/wrap]',
    ],
    ['roller', '[roll 1d100]', '[roll 1d201-101]', '[roll 3d6+1]'],
    ['punbb', '[dice]1d100[/dice]', '[dice]1d201-101[/dice]', '[dice]3d6+1[/dice]'],
    ['smf', '[roll]1d100[/roll]', '[roll]1d201-101[/roll]', '[roll]3d6+1[/roll]'],
  ])('%s', (syntax, unrest, event, steward) => {
    expect(lines(syntax)).toEqual(
      expect.arrayContaining([
        RULEBOOKS.find(({ id }) => id === 'kiero').presentation.ruleTexts['kiero/stewardship'].en,
        `empire/unrest Séoul (12.5 or less): ${unrest}`,
        `empire/event 조선 (modifier +5): ${event}`,
        `kiero/stewardship Ash: ${steward}`,
      ]),
    );
  });

  test('a bot’s command comes before its label', () => {
    expect(lines('avrae')).toContain('!r 1d201-101 empire/event 조선 (modifier +5)');
    expect(lines('maiden')).toContain('/roll 3d6+1 ! kiero/stewardship Ash');
  });

  test.each(Object.keys(DICE_SYNTAXES))('a request in %s holds no result', (syntax) => {
    for (const language of LANGUAGES) {
      const post = lines(syntax, language).join('\n');
      expect(read(post, [UNREST, EVENT, STEWARD])).toEqual(NONE);
    }
  });

  test('a name cannot roll a die, and its label is still read', () => {
    const wanted = [roll('empire/event Mr.d20.', '1d6')];
    const post = linesFor(game(...RULEBOOKS), wanted).join('\n');
    expect(post).not.toMatch(/\.d\d+\./i);
    expect(read(`${post} = 4`, wanted).results).toEqual({ 'empire/event Mr.d20.': 4 });
  });

  test('a post as tunaground’s copy shows it, every die a bare number, is read even as one line', () => {
    for (const between of ['\n', ' ']) {
      const post = lines('brackets', 'ko')
        .join(between)
        .replace(/\[dice.*?\]/g, '4');
      expect(read(post, [UNREST, EVENT, STEWARD], { syntax: 'brackets' })).toEqual({
        results: { [UNREST.label]: 4, [EVENT.label]: 4, [STEWARD.label]: 12 },
        unread: [],
      });
    }
  });

  test.each(LANGUAGES)(
    'a post in %s is read back, even as one line, and not before it is rolled',
    (language) => {
      const wanted = [UNREST, EVENT, STEWARD];
      for (const [syntax, between] of [
        ['dots', '\n'],
        ['dots', ' '],
        ['brackets', '\r\n'],
      ]) {
        const post = lines(syntax, language).join(between);
        const rolled = post.replace(/\.dice \S+ \d+\./g, '$& = 4').replace(/\[dice.*?\]/g, '$& 4');
        expect(read(post, wanted).results).toEqual({});
        expect(read(rolled, wanted)).toEqual({
          results: { [UNREST.label]: 4, [EVENT.label]: 4, [STEWARD.label]: 12 },
          unread: [],
        });
      }
    },
  );
});

test.each([
  'empire/event 조선: .dice -100 100. = -20\nempire/unrest Séoul (12 or less): .dice 1 100. = 57',
  'EMPIRE/UNREST seoul [dice 1 100] [b]57[/b]\nempire/event 조선 [dice -100 100] −20',
  'empire/unrest Séoul: 1d100 = 57\nempire/event 조선: -100~100: -20',
  'empire/unrest Séoul 57\nempire/event 조선 = -20 ouch',
  'empire/unrest Séoul 57, empire/event 조선 -20',
  '991 Anon 2024/03/01 12:30\n.dice 1 100. = 57\nno, 3 more\n992 Anon\n>>991\n.dice -100 100. = -20',
  '> empire/unrest Séoul: 57\nempire/unrest Séoul: 57\nempire/event 조선: -20',
  '57 -20',
  ' ５７,\n-20\n',
])('reads %j', (text) => {
  expect(read(text)).toEqual(BOTH);
});

test.each([
  ['57', /without a label: 1\. Needed: 2/],
  ['57 -20 3', /without a label: 3\. Needed: 2/],
  ['.dice 1 100. = 57', /without a label: 1\. Needed: 2/],
  ['.dice -100 100. = 20 .dice 1 100. = 57', /not rolled on the dice asked for, 1d100/],
  ['101 20', /101 is not between 0 and 100/],
  ['I got 57 and then 20', /No result was found/],
  ['', /No result was found/],
  ['empire/unrest Séoul: 5.7', /No result was found/],
  ['empire/unrest Séoul: 5 7', /2 numbers do not make a roll of 1d100/],
  ['empire/unrest Séoul 2 turns ago was awful', /No result was found/],
  ['empire/unrest Séoul: .dice 1 10. = 7', /not rolled on the dice asked for/],
  ['empire/unrest Séoul: 5\nempire/unrest Séoul: 6', /several results: 5, 6/],
  ['empire/unrest Séoul #2: .dice 1 100. = 5', /not a result of a roll that is waiting/],
  ['kiero/a B: .dice 1 100. = 5\nkiero/a C: .dice -100 100. = 5', /not a result of a roll/],
])('does not guess at %j', (text, reason) => {
  expect(read(text)).toEqual({
    results: {},
    unread: expect.arrayContaining([expect.stringMatching(reason)]),
  });
});

test('an idle roll beside a labelled one is left out', () => {
  expect(read('empire/unrest Séoul: 57\n.dice -100 100. = 9')).toEqual({
    results: { [UNREST.label]: 57 },
    unread: ['1 result has no label, and will not be used.'],
  });
});

test('0 is read on a percentile roll alone', () => {
  expect(read('.dice 0 100. = 0', [UNREST]).results).toEqual({ [UNREST.label]: 0 });
  expect(read('0', [roll('empire/situation', '1~100')]).unread[0]).toMatch(/between 1 and 100/);
});

test('a label that begins with another is its own', () => {
  const wanted = [
    roll('a/b Army', '1d6'),
    roll('a/b Army 2', '1d6'),
    roll('a/b Army again', '1d6'),
  ];
  expect(read('a/b Army 2: 5\na/b Army again 1\na/b Army 3', wanted).results).toEqual({
    'a/b Army': 3,
    'a/b Army 2': 5,
    'a/b Army again': 1,
  });
  expect(read('a/b Army 2: 5', wanted.slice(0, 1)).results).toEqual({});
  expect(read('a/b Army 2', wanted).results).toEqual({});
});

test('several dice are given as their total, or all of them', () => {
  const of = (text) => read(`${STEWARD.label}: ${text}`, [STEWARD]).results[STEWARD.label];
  expect(of('3d6+1 = 19')).toBe(19);
  expect(of('3d6+1 = 4+4+5 = 14')).toBe(14);
  expect(of('[dice 2 7] 7 [dice 1 6] 1 [dice 1 6] 2')).toBe(10);
  for (const text of [
    '3',
    '3d6 = 12',
    '3d6+1 = 4+4+5 = 13',
    '[dice 2 7] 7',
    '[dice 2 7] 7 [dice 1 6] 1',
  ]) {
    expect(of(text)).toBeUndefined();
  }
});

describe('a part of a label', () => {
  const DECAY = roll('empire/control-decay 푸른들', '1d100');
  const OTHER = roll('empire/control-decay 바위항', '1d100');
  const BLOCKADE = roll('empire/blockade 바위항', '1d10');
  const [decay, blockade] = ['통제율 하락 .dice 1 100. = 57', '봉쇄 .dice 1 10. = 4'];

  test('is read in any sequence, with other rolls still to come', () => {
    expect(read(`${blockade}\n${decay}`, [DECAY, EVENT, BLOCKADE])).toEqual({
      results: { [DECAY.label]: 57, [BLOCKADE.label]: 4 },
      unread: [],
    });
    const dieByDie = 'Stewardship: .dice 2 7. = 5 .dice 1 6. = 2 .dice 1 6. = 6';
    expect(read(dieByDie, [UNREST, STEWARD]).results).toEqual({ [STEWARD.label]: 13 });
  });

  test('outweighs the sequence, which still places the others where they agree', () => {
    const swapped = '바위항 .dice 1 100. = 9\n푸른들 .dice 1 100. = 57';
    const both = { [DECAY.label]: 57, [OTHER.label]: 9 };
    expect(read(swapped, [DECAY, OTHER]).results).toEqual(both);
    const page = `${decay}\n통제율 하락 .dice 1 100. = 9\n${blockade}`;
    expect(read(page, [DECAY, OTHER, BLOCKADE]).results).toEqual({ ...both, [BLOCKADE.label]: 4 });
  });

  test.each([
    ['two rolls have it', decay, [DECAY, OTHER], []],
    ['a roll that is kept has it too', decay, [OTHER, EVENT], [DECAY]],
    ['the dice differ', '봉쇄 .dice 1 100. = 4', [DECAY, BLOCKADE], []],
    ['it names another place', '봉쇄 푸른들 .dice 1 10. = 4', [DECAY, BLOCKADE], []],
  ])('is left out, and said, if %s', (_, text, wanted, kept) => {
    expect(read(text, wanted, { kept })).toEqual({ results: {}, unread: [expect.any(String)] });
  });
});
