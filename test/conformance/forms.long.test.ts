import { GM } from '../../src/engine/common/players';
import { formsOf } from '../../src/engine/orders/forms';
import { OrderReader } from '../../src/engine/orders/reading';
import { PostReader } from '../../src/engine/reading';
import { LANGUAGES } from '../../src/engine/text/language';
import { worldOf } from '../../src/engine/world';
import { CAMPAIGNS, demoPosition, OWN_GAMES } from './campaigns';

/** Lines that use every choice of every field, with and without the optional fields. */
function linesOf({ parts }) {
  const longest = Math.max(1, ...parts.map((part) => part.choices?.length ?? 0));
  const fill = (part, at) =>
    part.choices.length ? part.choices[at % part.choices.length] : [part.lead ?? [], part.example];
  const line = (at, bare) =>
    parts
      .map((part, index) => {
        if (typeof part === 'string') return part;
        return bare && part.optional ? [] : fill(part, at + index);
      })
      .flat(2)
      .join(' ');
  return Array.from({ length: longest }, (_, at) => [line(at, true), line(at, false)]).flat();
}

const SINGLE = [...CAMPAIGNS, ...OWN_GAMES].filter(({ rulebooks }) => rulebooks.length === 1);

describe.each(SINGLE)('$demo', ({ rulebooks: [rulebook] }) => {
  test.each(LANGUAGES)('every form, filled in %s, reads back as its order', (language) => {
    const world = worldOf(demoPosition([rulebook], language, 'forms'), [rulebook]);
    const [reader, posts] = [new OrderReader(world), new PostReader(world)];
    for (const side of [world.sides(rulebook)[0], GM]) {
      const forms = formsOf(world, side, language);
      expect(forms.map(({ order }) => order)).toEqual(
        reader.ordersOf(side).filter(({ unlisted }) => !unlisted),
      );
      for (const form of forms) {
        for (const text of linesOf(form)) {
          const [{ reading, readings }, ...others] = posts.read(side, [{ text }]);
          const { args } = reader.parse(side, text);
          const offered = (reading ? [reading] : (readings ?? [])).map(({ intent }) => intent.args);
          expect([text, offered, others]).toEqual([text, expect.arrayContaining([args]), []]);
          expect(reader.parse(side, text).order).toBe(form.order);
        }
      }
    }
  });
});
