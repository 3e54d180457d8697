import { order, phrase, reject, Rejection, slot, sum, term, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { among, inLanguageOf } from '../shared/own-names';
import { paying } from '../shared/points';
import { bearer, COUNTING, doer, newItem, numberLabel, ownItem, skillSlot } from '../shared/slots';
import { skillKinds } from '../tables/content';
import { creatures, items, type Item } from '../tables/creatures';
import { costs } from '../tables/house-rules';
import { BOOSTS } from '../tables/stats';
import { creatureNamed } from './create';
import { levelIn, profileOf } from './profile';

const rule = 'islands/items';

export const boostLabel = words('BONUS');

const made = phrase('Made: {item} x {count}, {boost} {bonus:+}.');
const madePlain = phrase('Made: {item} x {count}.');
const plain = words('a plain item');
const notACraft = phrase('{skill} is not a craft.');
const unlike = phrase('You already have a {item} with another bonus. Choose another name.');
const equipped = phrase('{creature} now carries: {item}.');
const stowed = phrase('{item}: nobody carries it now.');
const tooFew = phrase(
  '{creature} needs {needed} of {item}, with {spare} to spare. Equip it with no creature to take it off everyone.',
);

export const craft = order({
  rule,
  verb: term('craft', { context: 'verb', also: 'make, create item' }),
  help: words(
    'Creates items. Their bonus is the maker’s best craft, or the one named, + artifice.',
  ),
  example: words('craft 5 Spear for damage by Aria'),
  slots: {
    count: slot.maybe(slot.count(numberLabel, COUNTING)),
    name: newItem,
    boost: slot.keyword(BOOSTS, boostLabel),
    maker: doer(words('MAKER'), ['par']),
    skill: slot.maybe(skillSlot),
  },
  apply(turn, { name, boost, ...args }, { side }) {
    const maker = creatureNamed(turn, side, args.maker);
    if (maker instanceof Rejection) return maker;
    const chosen = args.skill === null ? undefined : turn.get(skillKinds, args.skill);
    if (chosen && chosen.school !== 'craft') return reject(notACraft({ skill: chosen.skill }));
    const profile = profileOf(turn, maker);
    const [skill, artifice] = [levelIn(profile, 'craft', chosen), levelIn(profile, 'artifice')];
    const bonus = skill + artifice;
    const working = sum('{maker}: {skill} + {artifice}', {
      maker: maker.creature,
      skill,
      artifice,
    });
    const batch = { name, count: args.count ?? 1, boost, bonus, working };
    return make(turn, side, batch, (item) => made({ ...batch, item, boost: BOOSTS[boost] }));
  },
});

export const craftPlain = order({
  rule,
  since: 2,
  verb: craft.verb,
  help: words('Creates plain items, which have no maker and no bonus.'),
  example: words('craft 20 "Rope"'),
  slots: { count: craft.slots.count, name: newItem },
  apply(turn, { name, count }, { side }) {
    const batch = { name, count: count ?? 1, boost: null, bonus: 0, working: plain };
    return make(turn, side, batch, (item) => madePlain({ item, count: batch.count }));
  },
});

interface Batch extends Pick<Item, 'count' | 'boost' | 'bonus'> {
  readonly name: string;
  readonly working: Text;
}

function make(turn: Turn, side: string, batch: Batch, told: (item: string) => Text) {
  const { name, count, boost, bonus, working } = batch;
  const kind = among(turn, turn.where(items, 'island', side), (row) => row.item, name).row;
  if (kind && (kind.boost !== boost || kind.bonus !== bonus || kind.extra !== 0))
    return reject(unlike({ item: kind.item }));

  const item = kind?.item ?? inLanguageOf(turn, name);
  const bill = { rule: 'islands/costs', what: item, count, each: turn.rule(costs.item) };
  return paying(turn, side, bill, () => {
    const row = kind ?? turn.insert(items, { item, island: side, boost, bonus });
    turn.add(items, row, 'count', count, { rule, working });
    return told(item);
  });
}

export const equip = order({
  rule,
  verb: term('equip'),
  help: words(
    'Gives an item to each creature of a kind, for no points. With no creature, takes it off everyone.',
  ),
  example: words('equip Blade on Aria'),
  slots: { item: { ...ownItem, after: ['with', 'avec'] }, creature: slot.maybe(bearer) },
  apply(turn, args, { side }) {
    const found = among(turn, turn.where(items, 'island', side), (row) => row.item, args.item);
    if (!found.row) return reject(found.unknown);
    const { row } = found;
    const { item } = row;
    if (args.creature === null) {
      turn.set(items, row, { holders: [] });
      return stowed({ item });
    }
    const holder = creatureNamed(turn, side, args.creature);
    if (holder instanceof Rejection) return holder;
    const { creature, count: needed } = holder;
    const others = row.holders.filter((name) => name !== creature);
    const spare = others.reduce(
      (left, name) => left - turn.get(creatures, name, side).count,
      row.count,
    );
    if (needed > spare)
      return reject(tooFew({ creature, needed, item, spare: Math.max(0, spare) }));
    turn.set(items, row, { holders: [...others, creature] });
    return equipped({ creature, item });
  },
});
