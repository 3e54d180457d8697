import { exact, flag, formula, houseRule, noteList, number, orElse } from '../../../engine';
import { percent, phrase, sum, whole, words } from '../../../engine';
import type { Amount, Rules, Turn } from '../../../engine';
import { realmIn, realms, type Realm } from '../shared/realm';
import { armies, type Army } from '../tables/armies';
import { fieldArmies } from './army-limit';
import { isEngaged } from './ground';
import { nameOf, ranksOf, totalOf } from './strength';

const SUPPLY = 'empire/supply';

/** Those that went hungry outside a battle. */
export const starvedArmies = noteList<Army>();

/** After the battles: those who fought no round eat, and recover if there was enough. */
export function feedArmies(turn: Turn): void {
  for (const realm of realms(turn)) {
    for (const army of fieldArmies(realm)) {
      if (army.fed === turn.turn) continue;
      const isFed = eat(turn, army);
      if (isEngaged(realm, army)) continue;
      if (!isFed) {
        turn.note(starvedArmies, army);
        continue;
      }
      const most = maximumMorale(realm);
      const regained = Math.max(0, Math.min(turn.rule(recovery), most - army.morale));
      turn.add(armies, army, 'morale', regained, { rule: SUPPLY, working: rested({ most }) });
    }
  }
}

/** The charge of a battle round. Returns whether there was enough. */
export function chargeForRound(turn: Turn, army: Army): boolean {
  return (turn.rule(onceATurn) && army.fed === turn.turn) || eat(turn, army);
}

/** One charge. Returns whether there was enough. */
function eat(turn: Turn, army: Army): boolean {
  if (army.garrison) return true;
  const realm = realmIn(turn, army.faction);
  const [due, held] = [rationOf(realm, army), army.food];
  const working = sum('{strength} x {rate} x (1 - {efficiency:%})', {
    strength: totalOf(ranksOf(realm, army), 'strength'),
    rate: turn.rule(foodPerStrength),
    efficiency: realm.rate('supplyEfficiency').atMost(1),
  });
  turn.add(armies, army, 'food', -Math.min(due, held), { rule: SUPPLY, working });
  turn.set(armies, army, { fed: turn.turn });
  if (held >= due) return true;

  const lost = Math.min(army.morale, turn.rule(hungerCost));
  const told = starves({ name: nameOf(army), due, held, lost });
  turn.add(armies, army, 'morale', -lost, { rule: SUPPLY, working: told });
  turn.tell(SUPPLY, told, realm.audience);
  return false;
}

/** What an army eats at each charge. */
export function rationOf(realm: Realm, army: Army): number {
  const strength = totalOf(ranksOf(realm, army), 'strength');
  return foodFor(realm, strength, realm.rate('supplyEfficiency'));
}

export function foodFor(rules: Rules, strength: number, efficiency: Amount): number {
  const eaten = exact(1).minus(efficiency).atLeast(0);
  return eaten.times(strength).times(rules.rule(foodPerStrength)).floor();
}

export function maximumMorale(realm: Realm): number {
  return realm.bonus('morale').on(realm.rule(baseMorale)).atLeast(1).floor();
}

export const supplyFormula = formula({
  name: 'EMPIRE_SUPPLY',
  about: 'The food that an army eats in a turn, or in a round of a battle.',
  parameters: {
    strength: { kind: whole({ least: 0 }), about: 'The total base strength of its units' },
    efficiency: {
      kind: orElse(percent({ least: -1, most: 1 }), 0),
      about: 'Its supply efficiency, such as 20%; 0 by default',
    },
  },
  example: '80; 20%',
  calculate: (args, world) => foodFor(world, args.strength, args.efficiency),
});

const foodPerStrength = houseRule({
  id: `${SUPPLY}.food`,
  kind: number({ least: 0 }),
  default: 5,
  source: 'rulebook',
  meaning: words('The food that an army eats at each charge, for each point of base strength.'),
});

const hungerCost = houseRule({
  id: `${SUPPLY}.shortfall`,
  kind: whole({ least: 0 }),
  default: 50,
  source: 'rulebook',
  meaning: words('The morale that any shortfall of food costs.'),
});

export const onceATurn = houseRule({
  id: `${SUPPLY}.once-a-turn`,
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('An army eats only once a turn. Off, it eats in every round of a battle.'),
});

const baseMorale = houseRule({
  id: `${SUPPLY}.morale`,
  kind: whole({ least: 1 }),
  default: 100,
  source: 'turnwright',
  meaning: words('An army’s full morale, before bonuses.'),
});

const recovery = houseRule({
  id: `${SUPPLY}.recovery`,
  kind: whole({ least: 0 }),
  default: 25,
  source: 'turnwright',
  meaning: words('The morale that a fed army regains in a turn with no battle.'),
});

export const supplyRules = [foodPerStrength, hungerCost, onceATurn, baseMorale, recovery];

const starves = phrase('{name}: it needs {due} food and has {held}, so morale falls by {lost}.');
const rested = phrase('A turn with food and no battle; at most {most}');
