import {
  formula,
  houseRule,
  intent,
  order,
  phrase,
  reject,
  Rejection,
  slot,
  sum,
  term,
  whole,
  words,
  writeEffect,
} from '../../../engine';
import type { Intent, Random, Rules } from '../../../engine';
import { realmNow, type Realm } from '../shared/realm';
import { factions } from '../tables/factions';
import { ideaGroups, ideas, ideasOf, ideasOwned } from '../tables/ideas';
import { MODIFIERS } from '../tables/modifiers';
import { inWords, pay, price, type Price, type Purse } from '../tables/prices';
import { RESOURCES, type Field } from '../tables/stocks';

const RULE = 'empire/ideas';

export const costStep = houseRule({
  id: 'empire/ideas.cost-step',
  kind: whole({ least: 0 }),
  default: 100,
  source: 'rulebook',
  meaning: words(
    'How much more each idea of a group costs than the one before. The first is free.',
    'На сколько каждая идея группы дороже предыдущей. Первая бесплатна.',
    '하위이념 하나마다 오르는 비용. 첫 번째는 무료입니다.',
    'Ce que chaque idée d’un groupe coûte de plus que la précédente. La première est gratuite.',
  ),
});

export const groupsAtFirst = houseRule({
  id: 'empire/ideas.groups-at-first',
  kind: whole({ least: 0 }),
  default: 1,
  source: 'rulebook',
  meaning: words(
    'The idea groups that a faction may open at the start.',
    'Сколько групп идей можно открыть в начале.',
    '처음에 개방할 수 있는 상위이념의 수.',
    'Les groupes d’idées qu’une faction peut ouvrir au départ.',
  ),
});

export const mostGroups = houseRule({
  id: 'empire/ideas.most-groups',
  kind: whole({ least: 0 }),
  default: 6,
  source: 'rulebook',
  meaning: words(
    'The most idea groups that a faction may open, whatever its bonuses.',
    'Предел числа групп идей при любых бонусах.',
    '보너스와 상관없이 개방할 수 있는 상위이념의 최대 수.',
    'Le plus de groupes d’idées qu’une faction peut ouvrir, quels que soient ses bonus.',
  ),
});

const noneLeft = phrase(
  '{group} has no idea left for you to take.',
  'В группе «{group}» не осталось идей для вас.',
  '{group}에는 더 개방할 하위이념이 없습니다.',
  'Le groupe {group} n’a plus d’idée à adopter.',
);
const noRoom = phrase(
  'You cannot open another group: your limit is {limit}.',
  'Ещё одну группу открыть нельзя: ваш предел — {limit}.',
  '상위이념을 더 개방할 수 없습니다. 현재 한도: {limit}.',
  'Vous ne pouvez pas ouvrir un autre groupe : votre limite est de {limit}.',
);
const adopted = phrase(
  '{idea} ({gives}), for {paid}.',
  '{idea} ({gives}). Потрачено: {paid}.',
  '{idea} 개방({gives}). 비용: {paid}.',
  '{idea} ({gives}), pour {paid}.',
);
const adoptedFree = phrase(
  '{idea} ({gives}), free.',
  '{idea} ({gives}), бесплатно.',
  '{idea} 무료 개방({gives}).',
  '{idea} ({gives}), sans frais.',
);

function ideaCost(rules: Rules, position: number): number {
  return (position - 1) * rules.rule(costStep);
}

function groupLimit(realm: Realm): number {
  const earned = realm.bonus('ideaGroups').on(realm.rule(groupsAtFirst)).floor();
  return Math.max(0, Math.min(earned, realm.rule(mostGroups)));
}

/** The price follows the number of ideas owned, so a gap in the GM's numbering costs nothing. */
function nextIdea(realm: Realm, group: string) {
  const owned = ideasOf(realm);
  const taken = owned.filter((each) => each.group === group).map(({ idea }) => idea);
  const [next] = realm
    .all(ideas)
    .filter((each) => each.group === group && !taken.includes(each.idea))
    .sort((a, b) => a.position - b.position);
  if (!next) return reject(noneLeft({ group }));
  const [open, limit] = [new Set(owned.map((each) => each.group)).size, groupLimit(realm)];
  if (taken.length === 0 && open >= limit) return reject(noRoom({ limit }));
  return { ...next, taken: taken.length, cost: ideaCost(realm, taken.length + 1) };
}

function mix(cost: number, field: Field, fromProsperity: number): Price {
  const prosperity = Math.max(0, Math.min(cost, fromProsperity));
  return price({ [field]: cost - prosperity, prosperity }).filter(({ value }) => value > 0);
}

export const adoptIdea = order({
  rule: RULE,
  verb: term('idea', 'идея', '개방', 'idée', 'adopt, идею, 개방한다, 이념개방, 이념 개방, adopter'),
  help: words(
    'Takes a group’s next idea, opening the group if need be. Monarch points pay first, then prosperity, unless you say how much prosperity.',
    'Принимает следующую идею группы, при необходимости открывая её. Сначала тратятся очки правителя, затем процветание, если не указать, сколько процветания взять.',
    '상위이념의 다음 하위이념을 개방합니다. 번영을 얼마나 쓸지 적지 않으면 군주포인트를 먼저 쓰고 모자란 만큼 번영을 씁니다.',
    'Adopte l’idée suivante d’un groupe, qu’il ouvre au besoin. Les points de souverain paient d’abord, puis la prospérité, sauf si vous en fixez la part.',
  ),
  example: words(
    'idea Commerce 40 prosperity',
    'идея Коммерция 40 процветания',
    '상업 번영 40 개방',
    'idée Négoce 40 prospérité',
  ),
  slots: {
    group: slot.named(ideaGroups, words('GROUP', 'ГРУППА', '상위이념', 'GROUPE')),
    amount: slot.maybe(
      slot.count(words('AMOUNT', 'СКОЛЬКО', '수량', 'MONTANT'), { after: ['with', 'avec'] }),
    ),
    currency: slot.maybe(
      slot.keyword(
        { prosperity: RESOURCES.prosperity },
        words('prosperity', 'процветание', '번영', 'prospérité'),
        { after: ['with', 'avec'] },
      ),
    ),
  },
  inKorean: ['group', 'currency', 'amount'],
  apply(turn, { group, amount, currency }, { side }) {
    const next = nextIdea(realmNow(turn, side), group);
    if (next instanceof Rejection) return next;

    const { idea, cost, taken } = next;
    const [faction, { field }] = [turn.get(factions, side), turn.get(ideaGroups, group)];
    const due = mix(cost, field, amount ?? (currency ? cost : cost - faction[field]));
    const working = sum('{idea}: {taken} x {step}', { idea, taken, step: turn.rule(costStep) });
    const refused = pay(turn, faction, due, { rule: RULE, working });
    if (refused) return refused;
    turn.insert(ideasOwned, { faction: side, idea });
    const gives = writeEffect(next.effect, MODIFIERS);
    return due.length ? adopted({ idea, gives, paid: inWords(due) }) : adoptedFree({ idea, gives });
  },
});

/** One idea a turn. A free one is never passed over. */
export function planIdeas(realm: Realm, purse: Purse, random: Random): Intent[] {
  const offers = realm.all(ideaGroups).flatMap(({ group, field }) => {
    const next = nextIdea(realm, group);
    return next instanceof Rejection ? [] : [{ group, field, cost: next.cost }];
  });
  const free = offers.filter(({ cost }) => cost === 0);
  if (free.length === 0 && (offers.length === 0 || random.chance(0.6))) return [];
  const { group, field, cost } = random.pick(free.length ? free : offers);
  const amount = Math.max(0, cost - purse.holds(field));
  if (!purse.spend(mix(cost, field, amount))) return [];
  return [
    intent(
      adoptIdea,
      amount ? { group, amount, currency: 'prosperity' } : { group, amount: null, currency: null },
    ),
  ];
}

export const ideaCostFormula = formula({
  name: 'EMPIRE_IDEA_COST',
  about: 'The price of a group’s nth idea, in monarch points or prosperity.',
  parameters: {
    position: { kind: whole({ least: 1 }), about: 'Which idea of its group it is, from 1.' },
  },
  example: '4',
  calculate: ({ position }, world) => ideaCost(world, position),
});
