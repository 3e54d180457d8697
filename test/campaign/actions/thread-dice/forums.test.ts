// The samples are model-written, in the forms that these forums and bots print.
import fc from 'fast-check';
import { labelIn } from '../../../../src/campaign/actions/thread-dice/labels';
import { readResults } from '../../../../src/campaign/actions/thread-dice/results';
import { LANGUAGES, say } from '../../../../src/engine/text/language';
import { RULEBOOKS } from '../../../../src/rulebooks';

const LABEL = 'kiero/quality B1 food';
const asking = (dice) => ({ label: LABEL, rule: 'kiero/quality', subject: ['B1', 'food'], dice });
const setting = { rulebooks: RULEBOOKS, turn: 3 };

function read(text, dice = '3d6', more = {}) {
  const found = readResults([asking(dice)], text.replace(/LABEL/g, LABEL), { ...setting, ...more });
  const said = [...found.unread, ...found.passedOver].map((each) => say(each, 'en'));
  return { result: found.results[0]?.result, said: said.join(' ') };
}

const plus = (add) => (add ? ` ${add < 0 ? '-' : '+'} ${Math.abs(add)}` : '');
/** Each prints the dice, the faces, what is added and the total. */
const PRINTERS = {
  Avrae: (dice, faces, add, total) =>
    `Avrae\nAPP\n — Today at 9:04 PM\n@Anna :game_die:\n**LABEL (12 or less)**: ${dice.replace(/[-+].*/, '')} (${faces.join(', ')})${plus(add)}\n**Total**: ${total}`,
  'Dice Maiden': (dice, faces, _, total) =>
    `🎲 **Anna** Request: \`${dice}\` Roll: \`[${faces.join(', ')}]\` = **${total}** Reason: \`LABEL\``,
  'Dice Maiden, labelled': (dice, faces, _, total) =>
    `🎲 Anna Request: /roll (LABEL) ${dice} LABEL: Roll: [${faces.join(', ')}] = ${total}`,
  'the older Dice Maiden': (dice, faces, _, total) =>
    `Anna Request: [${dice} ! LABEL] Roll: [${faces.join(', ')}] Result: ${total} Reason: LABEL`,
  XenForo: (dice, faces, add, total) =>
    `Anna threw ${dice.replace(/d(\d+).*/, ' $1')}-faced dice. Reason: LABEL Total: ${total - add}\n${faces.map((face) => `${face} ${face}`).join('\n')}`,
  Discourse: (dice, faces, add, total) =>
    `LABEL:\n🎲 ${dice}\n${faces.join('+')}${plus(add)} = ${total}`,
  'Discourse’s roller': (dice, faces, _, total) =>
    `LABEL: \`${dice}: ${faces.join(' + ')} = ${total}\``,
  PunBB: (dice, faces, add, total) =>
    `LABEL:\nRolled (${dice}) : ${faces.join(' + ')}${plus(add)} = ${total}`,
  SMF: (dice, faces, add, total) =>
    `LABEL:\nQuote\nRolled ${dice} : ${faces.join(', ')}${plus(add)}, total ${total}`,
};

const throws = fc
  .record({
    count: fc.integer({ min: 1, max: 5 }),
    sides: fc.constantFrom(6, 20, 201),
    add: fc.constantFrom(0, 1, -101),
  })
  .chain(({ count, sides, add }) =>
    fc
      .array(fc.integer({ min: 1, max: sides }), { minLength: count, maxLength: count })
      .map((faces) => ({
        dice: `${count}d${sides}${plus(add).replace(/ /g, '')}`,
        total: faces.reduce((sum, face) => sum + face, add),
        faces,
        sides,
        add,
      })),
  );

test.each(Object.entries(PRINTERS))(
  '%s is read only if faces, total and dice agree',
  (_, print) => {
    const check = ({ dice, faces, sides, add, total }) => {
      const [first, ...rest] = faces;
      expect(read(print(dice, faces, add, total), dice)).toEqual({ result: total, said: '' });
      for (const wrong of [
        print(dice, faces, add, total + 1),
        print(dice, [sides + 1, ...rest], add, total - first + sides + 1),
        print(dice, [...faces, 3], add, total + 3),
        print(dice.replace(`d${sides}`, `d${sides + 1}`), faces, add, total),
      ]) {
        expect([wrong, read(wrong, dice).result]).toEqual([wrong, undefined]);
      }
    };
    fc.assert(fc.property(throws, check), { seed: 13, numRuns: 15 });
  },
);

test.each([
  ['LABEL: 4 2 6', '3d6', 12],
  ['LABEL: 4, 2, 6 ouch', '3d6', 12],
  ['LABEL: 12', '3d6', 12],
  ['LABEL: 4+2+6=12', '3d6', 12],
  ['LABEL: 3d6 = 12 (4, 2, 6)', '3d6', 12],
  ['LABEL: [1~6] 4 [1~6]2 [1~6] 6', '3d6', 12],
  ['LABEL: [dice 1 6] 4 + [dice 1 6] 2 + [dice 1 6] 6 = 12', '3d6', 12],
  ['4 2 6', '3d6', 12],
  ['Result: 3d6 (4, 2, 6)\nTotal: 12', '3d6', 12],
  ['LABEL: 7 1 2', '3d6+1', 10],
  ['.dice 1 100. = 57 LABEL', '1d100', 57],
  ['LABEL: d100: 57', '1d100', 57],
  ['LABEL: 57 ㅋㅋㅋ', '1d100', 57],
  ['LABEL: ~~3~~ 57', '1d100', 57],
  ['LABEL: 1d11 (7) + 4 = 11', '5~15', 11],
  ['Anna threw 11-faced die for: LABEL Total: 7', '5~15', 11],
])('%j on %s is %i', (text, dice, result) => {
  expect(read(text, dice)).toEqual({ result, said: '' });
});

test('bare faces have the +1 added where the forum was not asked for ranges', () => {
  expect(read('LABEL: 1 1 2', '3d6+1', { syntax: 'plain' }).result).toBe(5);
  expect(read('LABEL: 1 1 2', '3d6+1', { syntax: 'brackets' }).said).toMatch(/between 2 and 7/);
});

test.each([
  ['LABEL: 4 2', /2 numbers do not make a roll of 3d6/],
  ['LABEL: 4 2 7', /7 is not between 1 and 6/],
  ['LABEL: 3d6 (4, 2, 6) = 13', /come to 12, but the total given is 13/],
  ['LABEL: [dice 1 6] 4 [dice 1 6] 2 [dice 1 6] 6 = 13', /come to 12/],
  ['LABEL: 3d6 (4, 2, 6) + 2 = 14', /not rolled on the dice asked for/],
  ['LABEL: 4d6kh3 (4, 2, 6, 1) = 12', /No result/],
  ['LABEL: 12 or less, come on', /taken for talk/],
  ['LABEL: 18 would be nice', /taken for talk/],
  ['LABEL: 12?', /taken for talk/],
  ['LABEL: 12 이하 가자', /taken for talk/],
  ['[s]LABEL: 12[/s]', /quoted, struck out/],
  ['> LABEL: 12', /quoted, struck out/],
  ['Bo said:\nLABEL: 12\nClick to expand...\nlucky', /quoted, struck out/],
  ['Dice for turn 2\nLABEL: 12', /other turns/],
  ['Броски для хода 2 LABEL: 12', /other turns/],
  ['2턴 주사위\n.dice 1 6. = 1 .dice 1 6. = 1 .dice 1 6. = 1', /other turns/],
  ['Last turn:\nLABEL: 12', /other turns/],
  ['Turn 2 LABEL: 12', /other turns/],
  ['Last turn we had LABEL: 3d6 = 12, remember', /other turns/],
  ['[quote]Dice for turn 2[/quote]\nLABEL: 12', /other turns/],
  ['LABEL: 12\nDice for turn 3\nLABEL: 3d6', /other turns/],
  ['kiero/quality: B1 food 3d6 = 11', /^No result/],
])('%j is left out', (text, reason) => {
  expect(read(text)).toEqual({ result: undefined, said: expect.stringMatching(reason) });
});

test('a page of several turns gives this one’s roll, and no complaint', () => {
  const post = (n, text) => `#${n}\n익명의 참치 씨\n(aB3dE9xQ)\n2026-12-20 (일) 21:04:11\n${text}`;
  const posts = [
    'LABEL: 1 1 1',
    'Dice for turn 2',
    'LABEL: 2 2 2',
    '.dice 1 6. = 3',
    'Dice for turn 3',
  ];
  const page = (...more) => [...posts, ...more].map((text, at) => post(at, text)).join('\n');
  expect(read(page('Turn 4:\nwar', 'LABEL: 4 2 6'))).toEqual({ result: 12, said: '' });
  expect(read(page('4', 'go on, 6', '2', '>>4 6'))).toEqual({ result: 12, said: '' });
});

test.each([
  '<blockquote>LABEL: 3</blockquote><s>LABEL: 4</s><p>LABEL: <span>4</span> <span>2</span> <span>6</span></p>',
  'LABEL:<blockquote>Rolled 3d6 : 4, 2, 6, total 12</blockquote><blockquote>LABEL:<blockquote>Rolled 3d6 : 1, 1, 1, total 3</blockquote></blockquote>',
  '<p>LABEL:</p><blockquote class="dice-result"><div><img alt=":game_die:"> 3d6</div><div>4+2+6 = 12</div></blockquote>',
  '<article class="message" data-author="Bo"><div class="bbWrapper">Here goes</div><div class="dice_outer">Bo threw 3 6-faced dice. Reason: LABEL Total: 12</div></article>',
])('HTML sample %# is read', (html) => {
  expect(read('', '3d6', { html: html.replace(/LABEL/g, LABEL) })).toEqual({
    result: 12,
    said: '',
  });
});

describe('labels', () => {
  test('are in the campaign’s language, and the neutral one in English', () => {
    const second = { ...asking('3d6'), label: `${LABEL} #2 again` };
    expect(LANGUAGES.map((language) => labelIn(language, second, RULEBOOKS))).toEqual([
      'kiero/quality B1 food #2 again',
      'Качество — B1 пища #2 переброс',
      '품질 — B1 식량 #2 다시',
      'Qualité — B1 nourriture #2 relance',
    ]);
  });

  test.each([
    'Качество — B1 пища',
    'качество B1 пища',
    '품질 - B1 식량',
    'Qualite — B1 nourriture',
    LABEL,
  ])('%s is read in any campaign', (label) => {
    expect(read(`${label}: 4 2 6`, '3d6', { language: 'ko' })).toEqual({ result: 12, said: '' });
  });

  test.each([
    'Качество — B2 пища: 3d6 = 12',
    'Качество — B1 пища #2: 3d6 = 12',
    'Anna Request: 3d6 Roll: [4, 2, 6] = 12 Reason: kiero/quality B2 food',
    'Anna threw 3 6-faced dice. Reason: kiero/quality B2 food Total: 12',
  ])('%j is not taken for the roll that is waiting', (text) => {
    expect(read(text)).toEqual({
      result: undefined,
      said: expect.stringMatching(/not a result of a roll/),
    });
  });

  test.each(RULEBOOKS.filter(({ rules }) => rules.dice !== 'none'))(
    '$id names only its own rules',
    ({ presentation: { ruleTexts, rollWords } }) => {
      const named = Object.keys(rollWords).filter((id) => id.includes('/'));
      expect(Object.keys(ruleTexts)).toEqual(expect.arrayContaining(named));
    },
  );
});

test('no text breaks the reader, or gives a result that the dice cannot', () => {
  const pieces = [
    'LABEL',
    ': ',
    ' ',
    '\n',
    '3d6',
    '(',
    ')',
    '[',
    ']',
    '4',
    '19',
    '-',
    '+',
    ' = ',
    ', ',
    'Total: ',
    'Request: ',
    'Roll: ',
    'Reason: ',
    '[dice 1 6]',
    'threw 3 6-faced dice',
    'Dice for turn 3',
    '\u{f0000}',
  ];
  const check = (parts) => {
    const { result = 3 } = read(parts.join(''));
    expect(result >= 3 && result <= 18).toBe(true);
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }), check),
    { seed: 13, numRuns: 300 },
  );
});

test('no rule’s sentence in a request is taken for another turn’s title', () => {
  const sentences = RULEBOOKS.flatMap(({ presentation }) =>
    Object.values(presentation.ruleTexts),
  ).flatMap(Object.values);
  expect(read(`${sentences.join('\n')}\nLABEL: 12`, '3d6', { turn: 999 }).result).toBe(12);
});
