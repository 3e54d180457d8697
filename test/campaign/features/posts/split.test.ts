import fc from 'fast-check';
import stringWidth from 'string-width';
import { inColumns } from '../../../../src/campaign/features/posts/columns';
import { partsOf } from '../../../../src/campaign/features/posts/split';
import { defused } from '../../../../src/campaign/markup';

const FORMATS = ['bbcode', 'markdown', 'plain'];
const HOSTILE = [
  '[/code]',
  '```',
  '<img src=x onerror=a()>',
  '@everyone',
  '<@123>',
  '.dice 1 100.',
  '[dice 1 100]',
  '[roll]1d6[/roll]',
  '[[1d6]]',
  '/roll 1d6',
];

describe.each(FORMATS)('%s', (format) => {
  test.each(HOSTILE)('%s stays text', (name) => {
    const sections = [
      { heading: name, kind: 'list', lines: [name] },
      { kind: 'code', head: [name], lines: [name] },
    ];
    const [post] = partsOf(sections, { format });
    const ours = { bbcode: ['[/code]'], markdown: ['```', '```'], plain: [] }[format];
    expect(post.split(name).length - 1).toBe(ours.filter((tag) => tag === name).length);
    expect(defused(name, format).replace(/[\u2060\\]/g, '')).toBe(name);
  });

  test('parts keep to the limit, close what they open, and lose no letter', () => {
    const text = fc
      .array(fc.constantFrom('я', 'я я', ' ', '😀', '. ', ...HOSTILE), {
        maxLength: 90,
        size: 'max',
      })
      .map((bits) => bits.join(''));
    const section = fc.record({
      heading: text,
      kind: fc.constantFrom('list', 'code'),
      lines: fc.array(text, { maxLength: 5 }),
    });
    const count = (within, what) => within.split(what).length - 1;
    const keeps = (sections, limit) => {
      const parts = partsOf(sections, { format, limit });
      for (const part of parts) {
        expect(part.length).toBeLessThanOrEqual(limit);
        expect(part.isWellFormed()).toBe(true);
        expect(count(part, '```') % 2).toBe(0);
        expect(count(part, '[code]')).toBe(count(part, '[/code]'));
        expect(count(part, '[b]')).toBe(count(part, '[/b]'));
      }
      expect(count(parts.join(), 'я')).toBe(count(JSON.stringify(sections), 'я'));
    };
    const [sections, limit] = [
      fc.array(section, { maxLength: 4 }),
      fc.integer({ min: 200, max: 900 }),
    ];
    fc.assert(fc.property(sections, limit, keeps), { seed: 1, numRuns: 25 });
  });
});

test('a table that is cut repeats its header, and the parts are numbered', () => {
  const rows = Array.from({ length: 20 }, (_, n) => [`Race ${n + 10}`, '100']);
  const [table] = inColumns(['Race', 'Heads'], rows);
  const parts = partsOf([{ ...table, kind: 'code' }], { format: 'bbcode', limit: 250 });
  expect(parts.map((part) => part.split('\n').slice(0, 3))).toEqual([
    ['(1/2)', '[code]', 'Race     Heads'],
    ['(2/2)', '[code]', 'Race     Heads'],
  ]);
});

test('Hangul takes two places, and a wide table becomes narrow ones', () => {
  const rows = [
    ['고블린', '1,000'],
    ['Orcs 😀', '20'],
    ['엘프'.normalize('NFD'), '3'],
  ];
  const [{ head, lines }] = inColumns(['종족', '인구'], rows);
  expect([...head, ...lines].map((line) => stringWidth(line))).toEqual([14, 14, 14, 14, 14]);
  const [a, b] = ['a'.repeat(24), 'b'.repeat(24)];
  expect(inColumns([], [['x', a, b]]).map((each) => each.lines)).toEqual([
    [`x  ${a}`],
    [`x  ${b}`],
  ]);
});
