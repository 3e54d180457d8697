import { order, phrase, reject, Rejection, slot, sum, term, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { paying } from '../shared/points';
import {
  among,
  bearer,
  COUNTING,
  inLanguageOf,
  newItem,
  numberLabel,
  ownItem,
  skillSlot,
} from '../shared/slots';
import { skillKinds } from '../tables/content';
import { creatures, items, type Item } from '../tables/creatures';
import { costs } from '../tables/house-rules';
import { BOOSTS } from '../tables/stats';
import { creatureNamed } from './create';
import { levelIn, profileOf } from './profile';

const rule = 'islands/items';

export const boostLabel = words('BONUS', 'БОНУС', '보너스', 'BONUS');

const made = phrase(
  'Made: {item} x {count}, {boost} {bonus:+}.',
  'Создано: {item} x {count}, {boost} {bonus:+}.',
  '제작: {item} x {count}, {boost} {bonus:+}.',
  'Fabrication : {item} x {count}, {boost} {bonus:+}.',
);
const madePlain = phrase(
  'Made: {item} x {count}.',
  'Изготовлено: {item} x {count}.',
  '제작: {item} x {count}.',
  'Fabrication : {item} x {count}.',
);
const plain = words('a plain item', 'простая вещь', '평범한 물건', 'objet ordinaire');
const notACraft = phrase(
  '{skill} is not a craft.',
  '«{skill}» — не ремесло.',
  '{skill:은/는} 공예가 아닙니다.',
  '{skill} n’est pas un artisanat.',
);
const unlike = phrase(
  'You already have a {item} with another bonus. Choose another name.',
  'У вас уже есть «{item}» с другим бонусом. Выберите другое название.',
  '보너스가 다른 {item:이/가} 이미 있습니다. 다른 이름을 고르세요.',
  'Vous avez déjà « {item} » avec un autre bonus. Choisissez un autre nom.',
);
const equipped = phrase(
  '{creature} now carries: {item}.',
  '{creature} теперь носит: {item}.',
  '{creature:이/가} {item:을/를} 장착합니다.',
  '{creature} porte désormais : {item}.',
);
const stowed = phrase(
  '{item}: nobody carries it now.',
  '{item}: больше никто не носит.',
  '{item}: 이제 아무도 지니지 않습니다.',
  '{item} : plus personne n’en porte.',
);
const tooFew = phrase(
  '{creature} needs {needed} of {item}, with {spare} to spare. Equip it with no creature to take it off everyone.',
  '{creature}: нужно {needed} шт. («{item}»), а свободно {spare}. Чтобы снять предмет со всех, не называйте существо.',
  '{creature}에게 {item:이/가} {needed}개 필요한데 {spare}개 남았습니다. 생물을 적지 않고 장착하면 모두에게서 벗깁니다.',
  'Il faut {needed} x {item} pour {creature}, et il en reste {spare}. Sans nommer de créature, l’objet est retiré à tous.',
);

export const craft = order({
  rule,
  verb: term(
    'craft',
    'изготовить',
    '제작',
    'fabriquer',
    'make, create item, создать предмет, изготовляю, 아이템 생성, créer objet, fabrique',
  ),
  help: words(
    'Creates items. Their bonus is the maker’s best craft, or the one named, + artifice.',
    'Создаёт предметы. Их бонус — лучшее или названное ремесло мастера + артефакторика.',
    '아이템을 만듭니다. 보너스는 제작자의 가장 높은(또는 지정한) 공예 + 마도구학입니다.',
    'Crée des objets. Leur bonus est le meilleur artisanat du créateur, ou celui nommé, + son artifice.',
  ),
  example: words(
    'craft 5 Spear for damage by Aria',
    'изготовить 5 Пика урон Ария',
    '장창 5개 피해 아리아 제작',
    'fabriquer 5 Pique pour dégâts par Aria',
  ),
  slots: {
    count: slot.maybe(slot.count(numberLabel, COUNTING)),
    name: newItem,
    boost: slot.keyword(BOOSTS, boostLabel),
    maker: slot.named(creatures, words('MAKER', 'МАСТЕР', '제작자', 'ARTISAN'), { after: ['par'] }),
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
  help: words(
    'Creates plain items, which have no maker and no bonus.',
    'Создаёт простые вещи, без мастера и без бонуса.',
    '제작자도 보너스도 없는 평범한 물건을 만듭니다.',
    'Crée des objets ordinaires, sans artisan ni bonus.',
  ),
  example: words(
    'craft 20 "Rope"',
    'изготовить 20 "Верёвка"',
    '"밧줄" 20개 제작',
    'fabriquer 20 "Corde"',
  ),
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
  verb: term('equip', 'надеть', '장착', 'équiper', 'экипировать, выдать, équipe'),
  help: words(
    'Gives an item to each creature of a kind, for no points. With no creature, takes it off everyone.',
    'Выдаёт предмет всем существам вида, бесплатно. Без существа — снимает его со всех.',
    '한 종류의 생물 모두에게 아이템을 줍니다. 행동력은 들지 않습니다. 생물을 적지 않으면 모두에게서 벗깁니다.',
    'Donne un objet à chaque créature d’une sorte, sans frais. Sans créature, le retire à tous.',
  ),
  example: words(
    'equip Blade on Aria',
    'надеть Клинок на Арию',
    '칼날 아리아에게 장착',
    'équiper Lame sur Aria',
  ),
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
