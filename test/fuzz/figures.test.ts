/** Whatever is typed, a parser gives nothing or what was meant. It never throws. */
import fc from 'fast-check';
import { parseEffect, targetsOf, writeEffect } from '../../src/engine/effects/notation';
import { highestTotal, lowestTotal, parseDice, writeDice } from '../../src/engine/numbers/dice';
import { parseFigure } from '../../src/engine/numbers/parse';
import { Misread } from '../../src/engine/tables/kinds';
import { LANGUAGES, say, spellings } from '../../src/engine/text/language';
import { RULEBOOKS } from '../../src/rulebooks';
import { holds, ODDITIES, soupOf } from './soup';

describe('numbers', () => {
  const pieces = [...'0159.,  -+%ekкm만천억삼', '000', 'тыс', ...ODDITIES];

  test('anything read is finite, and negative only with a minus', () => {
    holds(2000, soupOf(pieces, 7), fc.constantFrom('.', ',', undefined), (text, mark) => {
      const found = parseFigure(text, mark);
      if (typeof found !== 'object') return;
      expect(Number.isFinite(found.value)).toBe(true);
      if (found.value < 0) expect(text.trim()).toMatch(/^[-−–]/);
    });
  });

  test('each country’s spelling gives the number, or is called ambiguous', () => {
    const styles = fc.constantFrom([',', '.'], ['.', ','], [' ', ','], ['\u202f', ','], ['’', '.']);
    const decimals = fc.stringMatching(/^[0-9]{0,4}$/);
    holds(1000, fc.nat(), decimals, styles, (whole, fraction, [group, mark]) => {
      const text = String(whole).replace(/\B(?=(\d{3})+$)/g, group) + (fraction && mark + fraction);
      const meant = Number(`${whole}.${fraction}0`);
      expect(parseFigure(text, mark).value).toBe(meant);
      const unhinted = parseFigure(text);
      if (unhinted !== 'ambiguous') expect(unhinted.value).toBe(meant);
    });
  });

  test('a stray sign among the digits is never passed over', () => {
    const stray = fc.constantFrom(...'xOl/:*_#$(~²¹½①₂');
    holds(500, fc.nat(), stray, fc.stringMatching(/^[0-9]{0,3}$/), (before, sign, after) => {
      expect(parseFigure(`${before}${sign}${after}`)).toBeUndefined();
    });
  });
});

describe('dice', () => {
  const pieces = [...'0169dкд+-~. ]', '100', '..', '.dice ', '[dice ', '999999999', ...ODDITIES];

  test('anything read can be rolled, and is written so as to read the same', () => {
    holds(3000, soupOf(pieces, 5), (text) => {
      const spec = parseDice(text);
      if (!spec) return;
      expect(Number.isSafeInteger(highestTotal(spec))).toBe(true);
      expect(lowestTotal(spec)).toBeLessThanOrEqual(highestTotal(spec));
      expect(parseDice(writeDice(spec))).toEqual(spec);
    });
  });

  test.each(['2d6²', '①d6', '2d6+', '2d6 3', '2d6+1d4', '1.5d6', '15~5'])(
    '%s is no roll',
    (text) => {
      expect(parseDice(text)).toBeUndefined();
    },
  );
});

describe.each(RULEBOOKS.map((rulebook) => [rulebook.id, rulebook]))(
  'effects of %s',
  (_, rulebook) => {
    test('are read whole and written back the same, or refused with a reason', () => {
      const targets = targetsOf(rulebook);
      const names = fc.constantFrom(...Object.values(targets).flatMap(spellings));
      const figures = soupOf([...'0125+-%., k', '000', ...ODDITIES.slice(0, 4)], 4);
      const terms = fc.oneof(
        fc.tuple(names, figures).map((parts) => parts.join(' ')),
        fc.tuple(fc.integer({ min: -5000, max: 5000 }), names).map((parts) => parts.join(' ')),
        soupOf(ODDITIES, 3),
      );
      const effects = fc.array(terms, { maxLength: 2 }).map((all) => all.join('; '));
      holds(200, effects, fc.constantFrom(...LANGUAGES), (text, language) => {
        const effect = parseEffect(text, targets);
        if (effect instanceof Misread) return;
        const written = say(writeEffect(effect, targets), language);
        expect(parseEffect(written, targets)).toEqual(effect);
        expect(parseEffect(`${text} qqq`, targets)).toBeInstanceOf(Misread);
      });
    });
  },
);
