/** How the cells of the GM's columns are read and written. */
import { choice, flag, houseRule, joined, Misread, number, optional } from '../../../engine';
import { orElse, percent, phrase, prose, reference, tidy, words } from '../../../engine';
import type { HouseRule, Kind, Table, Term, Value } from '../../../engine';
import type { Type } from '../notation';
import type { OwnConstant } from '../tables/definitions';

export function kindOf(type: Type, tableOf: (id: string) => Table): Kind<Value> {
  if (type.is === 'row') return optional(reference(tableOf(type.tab)));
  if (type.is === 'ladder') return ladderKind(type.rungs);
  if (type.is === 'number') return orElse(type.percent ? percent() : number(), 0);
  return type.is === 'text' ? prose() : flag();
}

/** A blank is the first rung. The list is given again, as an object would sort `10, 5` as numbers. */
function ladderKind(rungs: readonly Term[]): Kind<string> {
  const kind = choice(Object.fromEntries(rungs.map((rung) => [rung.en, rung])));
  const expected = oneOf({ words: joined(rungs) });
  return { ...orElse(kind, rungs[0]?.en ?? ''), choices: rungs, expected };
}

/** For a computed column, which is only ever written: what is typed over it stops nothing. */
export function forgiving(kind: Kind<Value>): Kind<Value> {
  return {
    ...optional(kind),
    read: (entry, surroundings) => {
      const value = kind.read(entry, surroundings);
      return value instanceof Misread ? null : value;
    },
  };
}

const CONSTANT_KINDS = { number, percent, 'yes/no': flag, text: prose };

export function houseRuleOf({ name, is, value }: OwnConstant): HouseRule {
  const kind: Kind<Value> = CONSTANT_KINDS[is]();
  return houseRule({ id: tidy(name), kind, default: value, source: 'rulebook', meaning });
}

const oneOf = phrase('one of these: {words}');
const meaning = words('A value of your own, which your rules read by this name.');
