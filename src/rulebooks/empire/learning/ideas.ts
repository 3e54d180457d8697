import { formula, houseRule, order, phrase, reject, Rejection } from '../../../engine';
import { slot, sum, term, whole, words, writeEffect } from '../../../engine';
import type { Rules } from '../../../engine';
import { realmNow, type Realm } from '../shared/realm';
import { factions } from '../tables/factions';
import { ideaGroups, ideas, ideasOf, ideasOwned } from '../tables/ideas';
import { MODIFIERS } from '../tables/modifiers';
import { inWords, pay, price, type Price } from '../tables/prices';
import { RESOURCES, type Field } from '../tables/stocks';

const RULE = 'empire/ideas';

function ideaCost(rules: Rules, position: number): number {
  return (position - 1) * rules.rule(costStep);
}

function groupLimit(realm: Realm): number {
  const earned = realm.bonus('ideaGroups').on(realm.rule(groupsAtFirst)).floor();
  return Math.max(0, Math.min(earned, realm.rule(mostGroups)));
}

/** The price follows the number of ideas owned, so a gap in the GM's numbering costs nothing. */
export function nextIdea(realm: Realm, group: string) {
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

export function mixedPrice(cost: number, field: Field, fromProsperity: number): Price {
  const prosperity = Math.max(0, Math.min(cost, fromProsperity));
  return price({ [field]: cost - prosperity, prosperity }).filter(({ value }) => value > 0);
}

export const adoptIdea = order({
  rule: RULE,
  verb: term('idea', { also: 'adopt' }),
  help: words(
    'Takes a group’s next idea, opening the group if need be. Monarch points pay first, then prosperity, unless you say how much prosperity.',
  ),
  example: words('idea Commerce 40 prosperity'),
  slots: {
    group: slot.named(ideaGroups, words('GROUP')),
    amount: slot.maybe(slot.count(words('AMOUNT'), { after: ['with', 'avec'] })),
    currency: slot.maybe(
      slot.keyword({ prosperity: RESOURCES.prosperity }, words('prosperity'), {
        after: ['with', 'avec'],
      }),
    ),
  },
  inKorean: ['group', 'currency', 'amount'],
  apply(turn, { group, amount, currency }, { side }) {
    const next = nextIdea(realmNow(turn, side), group);
    if (next instanceof Rejection) return next;

    const { idea, cost, taken } = next;
    const [faction, { field }] = [turn.get(factions, side), turn.get(ideaGroups, group)];
    const due = mixedPrice(cost, field, amount ?? (currency ? cost : cost - faction[field]));
    const working = sum('{idea}: {taken} x {step}', { idea, taken, step: turn.rule(costStep) });
    const refused = pay(turn, faction, due, { rule: RULE, working });
    if (refused) return refused;
    turn.insert(ideasOwned, { faction: side, idea });
    const gives = writeEffect(next.effect, MODIFIERS);
    return due.length ? adopted({ idea, gives, paid: inWords(due) }) : adoptedFree({ idea, gives });
  },
});

export const costStep = houseRule({
  id: 'empire/ideas.cost-step',
  kind: whole({ least: 0 }),
  default: 100,
  source: 'rulebook',
  meaning: words(
    'How much more each idea of a group costs than the one before. The first is free.',
  ),
});

export const groupsAtFirst = houseRule({
  id: 'empire/ideas.groups-at-first',
  kind: whole({ least: 0 }),
  default: 1,
  source: 'rulebook',
  meaning: words('The idea groups that a faction may open at the start.'),
});

export const mostGroups = houseRule({
  id: 'empire/ideas.most-groups',
  kind: whole({ least: 0 }),
  default: 6,
  source: 'rulebook',
  meaning: words('The most idea groups that a faction may open, whatever its bonuses.'),
});

export const ideaCostFormula = formula({
  name: 'EMPIRE_IDEA_COST',
  about: 'The price of a group’s nth idea, in monarch points or prosperity.',
  parameters: {
    position: { kind: whole({ least: 1 }), about: 'Which idea of its group it is, from 1.' },
  },
  example: '4',
  calculate: ({ position }, world) => ideaCost(world, position),
});

const noneLeft = phrase('{group} has no idea left for you to take.');
const noRoom = phrase('You cannot open another group: your limit is {limit}.');
const adopted = phrase('{idea} ({gives}), for {paid}.');
const adoptedFree = phrase('{idea} ({gives}), free.');
