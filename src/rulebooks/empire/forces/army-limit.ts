import { exact, houseRule, percent, phrase, whole, words } from '../../../engine';
import type { Holdings, Turn } from '../../../engine';
import { realms, type Realm } from '../shared/realm';
import { MOST_STABILITY } from '../shared/stability';
import { armies, type Army } from '../tables/armies';
import { factions } from '../tables/factions';
import { SYSTEMS } from '../tables/systems';

const ARMY_LIMIT = 'empire/army-limit';

export const baseArmyLimit = houseRule({
  id: `${ARMY_LIMIT}.base`,
  kind: whole({ least: 0 }),
  default: 1,
  source: 'rulebook',
  meaning: words('The armies and fleets that a faction may keep without penalty, before bonuses.'),
});

export const riskPerArmy = houseRule({
  id: `${ARMY_LIMIT}.chance`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.1,
  source: 'rulebook',
  meaning: words('The chance each turn to lose 1 stability, for each army over the limit.'),
});

const overstretched = phrase('{faction} loses 1 stability. Armies over the limit: {extra}.');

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
);
