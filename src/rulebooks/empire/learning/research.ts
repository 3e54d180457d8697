import { inEveryLanguage, lowerCase, order, phrase } from '../../../engine';
import { reject, slot, spellings, term } from '../../../engine';
import { realmNow, type Realm } from '../shared/realm';
import { factions, techColumn } from '../tables/factions';
import { adjusted, inWords, pay } from '../tables/prices';
import { FIELDS, type Field } from '../tables/stocks';
import { levelInWords, technologies } from '../tables/technologies';

const buysNext = phrase('Buys the next level: {technology}.');
const researching = phrase('research {field}');
const atTheTop = phrase('{level} is the highest there is.');
const reached = phrase('{level}, for {paid}.');

export function nextLevel(realm: Realm, field: Field) {
  const level = realm.faction[techColumn(field)] + 1;
  const row = realm.all(technologies).find((each) => each.field === field && each.level === level);
  return row && { level, listed: row.cost, due: adjusted(row.cost, realm.bonus('researchCost')) };
}

/** Each technology is a rule of its own, so each has its own order under the one verb. */
function researchOf(field: Field) {
  const rule = `empire/${field}-tech`;
  const name = FIELDS[field];
  const { header } = factions.columns[techColumn(field)];
  const spelt = {
    ...name,
    also: [...(name.also ?? []), ...spellings({ ...header, also: [] })],
  };
  return order({
    rule,
    verb: term('research'),
    help: inEveryLanguage(buysNext({ technology: lowerCase(header) })),
    example: inEveryLanguage(researching({ field: name })),
    slots: { field: slot.keyword({ [field]: spelt }, name) },
    apply(turn, _, { side }) {
      const realm = realmNow(turn, side);
      const faction = turn.get(factions, side);
      const next = nextLevel(realm, field);
      if (!next)
        return reject(atTheTop({ level: levelInWords(field, faction[techColumn(field)]) }));

      const level = levelInWords(field, next.level);
      const refused = pay(turn, faction, next.due, {
        rule,
        working: realm.bonus('researchCost').working(inWords(next.listed)),
      });
      if (refused) return refused;
      turn.add(factions, faction, techColumn(field), 1, { rule, working: level });
      return reached({ level, paid: inWords(next.due) });
    },
  });
}

export const research = {
  military: researchOf('military'),
  administrative: researchOf('administrative'),
  diplomatic: researchOf('diplomatic'),
};
