import fc from 'fast-check';
import { orders } from '../../src/engine/common/orders';
import { lineOf, Rejection } from '../../src/engine/orders/order';
import { OrderReader } from '../../src/engine/orders/reading';
import { LANGUAGES, say, spellings } from '../../src/engine/text/language';
import { worldOf } from '../../src/engine/world';
import { RULEBOOKS } from '../../src/rulebooks';
import { demoPosition } from '../conformance/campaigns';
import { readPost } from '../engine/reading/post';
import { holds, ODDITIES, soupOf } from './soup';

const MARKUP = '[quote] [/quote] [s] [/s] [b] [*] <br> &#10; ~~ ** _ ` > 1. - , . and и 하고'.split(
  ' ',
);
const FIGURES = ['0', '1', '-5', '1,5', '30k', '3만', '1e99', '50%', 'all'];

describe.each(RULEBOOKS.map((rulebook, at) => [rulebook.id, rulebook, at]))(
  '%s',
  (_, rulebook, at) => {
    const world = worldOf(demoPosition([rulebook], LANGUAGES[at % 4], 'fuzz'), [rulebook]);
    const reader = new OrderReader(world);
    const given = world.rows(orders);
    const demos = fc.constantFrom(...given);
    const vocabulary = [
      ...given.flatMap(({ order }) => order.split(' ')),
      ...[...rulebook.rules.orders, ...reader.ordersOf('GM')].flatMap(({ verb }) =>
        spellings(verb),
      ),
      ...FIGURES,
      ...ODDITIES,
    ];

    /** A real order with some words dropped, and some put in. */
    const mangled = fc
      .tuple(demos, fc.nat(5), fc.nat(2), soupOf(vocabulary, 2, ' '), fc.nat(9))
      .map(([{ from, order }, place, dropped, added, chance]) => ({
        from: chance === 0 ? 'GM' : from,
        line: order.split(' ').toSpliced(place, dropped, added).join(' '),
      }));

    test('a mangled order is rejected with a reason, or its echo means the same', () => {
      holds(150, mangled, fc.constantFrom(...LANGUAGES), ({ from, line }, language) => {
        const { meaning, sides } = reader.read(from, line);
        if (meaning instanceof Rejection) expect(say(meaning.reason, language)).not.toBe('');
        else if (meaning) {
          const echo = reader.parse(sides[0], say(lineOf(meaning), world.language));
          expect([echo.order?.verb.en, echo.args]).toEqual([meaning.order.verb.en, meaning.args]);
        }
      });
    });

    test('a word that nobody knows is never passed over', () => {
      const unknown = fc.constantFrom('not', 'не', '안', 'jamais', 'qqq', '5²');
      holds(50, demos, fc.nat(5), unknown, ({ from, order }, place, word) => {
        const { meaning } = reader.read(from, order.split(' ').toSpliced(place, 0, word).join(' '));
        // Free text may take it, and then shows it.
        if (!(meaning instanceof Rejection)) expect(say(lineOf(meaning), 'en')).toContain(word);
      });
    });

    test('what a post gives as orders are orders on rows of their own', () => {
      const [{ from }] = given;
      const own = given.filter((row) => row.from === from).map(({ order }) => order);
      const pieces = [...own, ...own, ...own, '\n', '\n', '\n', ...MARKUP, ...ODDITIES];
      holds(30, soupOf(pieces, 8, ' '), (post) => {
        for (const line of readPost(world, from, post)) {
          if (line.state !== 'sure') expect(say(line.reason ?? line.doubt, 'ko')).not.toBe('');
          for (const reading of [line.reading ?? [], line.readings ?? []].flat()) {
            const { meaning } = reader.read(reading.side, say(reading.line, world.language));
            expect(meaning).not.toBeInstanceOf(Rejection);
            expect(meaning?.args).toEqual(reading.intent?.args);
          }
        }
      });
    });

    test('no order is sure with a word that nobody knows, or a “not”, in the middle of it', () => {
      const unknown = fc.constantFrom('not', 'не', '안', 'qqqzz');
      holds(50, demos, fc.nat(5), unknown, ({ from, order }, place, word) => {
        const words = order.split(' ');
        const line = words.toSpliced(1 + (place % Math.max(1, words.length - 1)), 0, word);
        for (const { reading } of readPost(world, from, line.join(' '))) {
          // Free text may take it, and then shows it.
          if (reading) expect(say(reading.line, 'en')).toContain(word);
        }
      });
    });
  },
);

// A pattern that backtracks without bound would never get through these.
test.each([...'.!(_`,', '*a ', '~~a', '[b=', '<b ', '1 ', '[quote]', 'a\u0336'])(
  'a long line of nothing but %j, gives no order',
  (unit) => {
    const [rulebook] = RULEBOOKS;
    const world = worldOf(demoPosition([rulebook], 'en', 'fuzz'), [rulebook]);
    const post = `${unit.repeat(20_000 / unit.length)}x`;
    const lines = readPost(world, world.rows(orders)[0].from, post);
    expect(lines.map(({ state }) => state)).not.toContain('sure');
  },
);
