import { joined, phrase, sum, type Text, type Turn } from '../../../engine';
import { ranksOf } from '../forces/strength';
import type { Combat, Combatant } from '../shared/combat';
import { afterDiscipline } from '../shared/discipline';
import { armies, troops } from '../tables/armies';
import { battles } from '../tables/battles';
import { factions } from '../tables/factions';
import { CLASH, strengthLost, unitShare } from './damage';

const CASUALTIES = 'empire/casualties';

const shaken = phrase('{army} is shaken. Morale damage: {working}, which leaves {morale}.');
const struck = phrase(
  '{army} takes {damage} damage. Manpower: {manpower}. Unit strength: {strength}.',
);
const withCarried = phrase('{working}, + {carried} carried = {pool}');
const fallen = phrase('It loses {units}.');
const carriedOn = phrase('{left} is carried, too little to destroy a unit.');
const drawn = phrase(
  '{army}: of {dead} manpower, {fromSupplies} comes from its supplies and {fromHome} from your stocks.',
);
const shortage = phrase('You are {short} short, and have none left.');
const inBattle = phrase('{working} [{region}, round {round}]');

function cause({ battle, round }: Combat, working: Text) {
  return { rule: CLASH, working: inBattle({ working, region: battle.region, round }) };
}

/** Morale damage, after discipline. */
export function shake(turn: Turn, combat: Combat, side: Combatant, damage: number): void {
  const { army, name } = side;
  const { amount, working } = afterDiscipline(turn, side, Math.max(damage, 0));
  turn.add(armies, army, 'morale', -Math.min(amount, army.morale), cause(combat, working));
  combat.tell(CLASH, shaken({ army: name, working, morale: army.morale }));
}

/** Damage kills manpower, after discipline, and destroys units, before it. */
export function wound(turn: Turn, combat: Combat, side: Combatant, damage: number): void {
  if (damage === 0) return;
  const { army, name } = side;
  const dead = afterDiscipline(turn, side, damage);
  const fromSupplies = Math.min(dead.amount, army.manpower);
  turn.add(armies, army, 'manpower', -fromSupplies, cause(combat, dead.working));

  const tally = side === combat.sides[0] ? 'attackerDamage' : 'defenderDamage';
  const carried = combat.battle[tally];
  const lost = strengthLost(turn, damage);
  const pool = carried + lost;
  const share = turn.rule(unitShare);
  const working = sum('{damage} x {share:%} = {lost}', { damage, share, lost });
  const strength = carried ? withCarried({ working, carried, pool }) : working;
  const { units, left } = destroyUnits(turn, combat, side, pool);
  turn.set(battles, combat.battle, { [tally]: left });

  const sentences = [
    struck({ army: name, damage, manpower: dead.working, strength }),
    ...(units.length ? [fallen({ units: joined(units, ', ') })] : []),
    ...(left ? [carriedOn({ left })] : []),
  ];
  combat.tell(CLASH, joined(sentences, ' '));
  if (turn.rulesVersion >= 2) drawOnHome(turn, combat, side, dead.amount, fromSupplies);
}

/** What the army's supplies cannot cover. The foe is not told, since both stocks are secret. */
function drawOnHome(
  turn: Turn,
  combat: Combat,
  { army, name, realm }: Combatant,
  dead: number,
  fromSupplies: number,
): void {
  if (dead === fromSupplies) return;
  const faction = turn.get(factions, army.faction);
  const fromHome = Math.min(dead - fromSupplies, faction.manpower);
  const short = dead - fromSupplies - fromHome;
  const told = drawn({ army: name, dead, fromSupplies, fromHome });
  turn.add(factions, faction, 'manpower', -fromHome, { ...cause(combat, told), rule: CASUALTIES });
  turn.tell(CASUALTIES, short ? joined([told, shortage({ short })], ' ') : told, realm.audience);
}

/** The weakest first. Nothing is left over once no unit is. */
function destroyUnits(turn: Turn, combat: Combat, { realm, army }: Combatant, pool: number) {
  const units: Text[] = [];
  let left = pool;
  for (const { troop, kind } of ranksOf(realm, army)) {
    const { unit, strength } = kind;
    const count = Math.min(troop.count, Math.floor(left / strength));
    if (count === 0) break;
    const working = sum('{left} / {strength} [{unit}]', { left, strength, unit });
    turn.add(troops, troop, 'count', -count, cause(combat, working));
    if (troop.count === 0) turn.remove(troops, troop);
    left -= count * strength;
    units.push(sum('{unit} x {count} ({size})', { unit, count, size: count * strength }));
  }
  return { units, left: ranksOf(realm, army).length ? left : 0 };
}
