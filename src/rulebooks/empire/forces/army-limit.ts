import { exact, houseRule, percent, phrase, whole, words, type Turn } from '../../../engine';
import { realms, type Realm } from '../shared/realm';
import { MOST_STABILITY } from '../shared/stability';
import { armies, type Army } from '../tables/armies';
import { factions } from '../tables/factions';
import type { Holdings } from '../tables/holdings';
import { SYSTEMS } from '../tables/systems';

const ARMY_LIMIT = 'empire/army-limit';

export const baseArmyLimit = houseRule({
  id: `${ARMY_LIMIT}.base`,
  kind: whole({ least: 0 }),
  default: 1,
  source: 'rulebook',
  meaning: words(
    'The armies and fleets that a faction may keep without penalty, before bonuses.',
    'Сколько армий и флотов держава содержит без штрафа, до бонусов.',
    '불이익 없이 유지할 수 있는 군세 수(보너스 제외).',
    'Les armées et flottes qu’une faction garde sans pénalité, avant les bonus.',
  ),
});

export const riskPerArmy = houseRule({
  id: `${ARMY_LIMIT}.chance`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.1,
  source: 'rulebook',
  meaning: words(
    'The chance each turn to lose 1 stability, for each army over the limit.',
    'Шанс за ход потерять 1 стабильности на каждую армию сверх предела.',
    '한도를 넘은 군세 하나당 매 턴 안정도가 1 떨어질 확률.',
    'Le risque par tour de perdre 1 de stabilité, par armée au-delà de la limite.',
  ),
});

const overstretched = phrase(
  '{faction} loses 1 stability. Armies over the limit: {extra}.',
  '{faction}: стабильность падает на 1. Армий сверх предела: {extra}.',
  '{faction}의 안정도가 1 떨어졌습니다. 한도를 넘은 군세: {extra}.',
  '{faction} perd 1 de stabilité. Armées au-delà de la limite : {extra}.',
);

/** Without garrisons, and without fleets while the navy is switched off. */
export function fieldArmies(holdings: Holdings): Army[] {
  return holdings
    .own(armies)
    .filter(({ garrison }) => !garrison)
    .filter(({ service }) => service === 'land' || holdings.rule(SYSTEMS.navy));
}

export function armyLimit(realm: Realm): number {
  return realm.bonus('armyLimit').on(realm.rule(baseArmyLimit)).atLeast(0).floor();
}

export function extraArmies(realm: Realm): number {
  return Math.max(0, fieldArmies(realm).length - armyLimit(realm));
}

export function riskOverstretch(turn: Turn): void {
  for (const realm of realms(turn)) {
    const { side, faction, audience } = realm;
    const extra = extraArmies(realm);
    const chance = exact(turn.rule(riskPerArmy)).times(extra);
    if (!chance.above(0) || faction.stability <= -MOST_STABILITY) continue;
    if (!turn.dice.chance(chance, { rule: ARMY_LIMIT, subject: [side], audience })) continue;
    const working = overstretched({ faction: side, extra });
    turn.add(factions, faction, 'stability', -1, { rule: ARMY_LIMIT, working });
    turn.tell(ARMY_LIMIT, working, audience);
  }
}

export const overTheLimit = words(
  'You are over your army limit: upkeep is multiplied, and stability is at risk.',
  'Предел армий превышен: содержание растёт в разы, а стабильность под угрозой.',
  '군세한도를 넘었습니다. 유지비가 배로 늘고 안정도가 떨어질 수 있습니다.',
  'Vous dépassez votre limite d’armées : l’entretien est multiplié, et la stabilité menacée.',
);
