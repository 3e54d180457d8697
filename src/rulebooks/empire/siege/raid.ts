/** An army plunders a hostile region beside it, in place of its move. */
import { between, diceKind, exact, formula, holdingsOf, houseRule } from '../../../engine';
import { noteList, number, only, order, percent, phrase } from '../../../engine';
import { reject, Rejection, sum, term, whole, words } from '../../../engine';
import type { Exact, Given, Rules, Text, Turn, World } from '../../../engine';
import { carrierOf, halt, isAboard } from '../forces/aboard';
import { holderOf, isGround } from '../forces/ground';
import { atlasOf } from '../forces/map';
import { reservesOf } from '../forces/muster';
import { armySlot, ownArmy } from '../forces/slots';
import { headcount, nameOf, ranksOf, totalOf } from '../forces/strength';
import { realmIn } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import { armies, type Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { factions } from '../tables/factions';
import { MODIFIERS } from '../tables/modifiers';
import { regions } from '../tables/regions';
import { unitKinds } from '../tables/units';
import { atWar } from '../tables/wars';
import { fortLevel } from './fort';

export const RAID = 'empire/raid';

const raids = noteList<Given & { readonly army: Army; readonly region: string }>();

/** The raids that succeeded. */
export const plunders = noteList<{ readonly region: string; readonly funds: number }>();

export const raid = order({
  rule: RAID,
  verb: term('raid', { also: 'plunder' }),
  help: words(
    'An army plunders an enemy’s region beside it. It halts there, and does not march this turn.',
  ),
  example: words('raid Stonehaven'),
  slots: { army: armySlot(), region: regionSlot() },
  apply(turn, { army: which, region }, given) {
    const army = ownArmy(turn, given.side, which, (it) => it.service === 'land' && !it.garrison);
    if (army instanceof Rejection) return army;
    const names = { army: nameOf(army), region };
    if (turn.notes(raids).some((it) => it.army === army)) return reject(texts.once(names));
    const obstacle = obstacleTo(turn, army, region);
    if (obstacle) return reject(obstacle);
    turn.note(raids, { ...given, army, region });
    return texts.setsOut(names);
  },
});

/** After any peace, and before anyone moves. */
export function carryOutRaids(turn: Turn): void {
  for (const { army, region, conclude } of turn.notes(raids)) {
    const disbanded = turn.find(armies, army.faction, army.army) !== army;
    const obstacle = disbanded
      ? texts.unfit({ army: nameOf(army) })
      : obstacleTo(turn, army, region);
    if (obstacle) conclude(obstacle);
    else plunder(turn, army, region);
  }
}

function plunder(turn: Turn, army: Army, region: string): void {
  const { faction } = army;
  const target = turn.get(regions, region);
  const holder = holderOf(target) ?? faction;
  const audience = only(faction, holder);
  const occasion = (what: string) => ({ rule: RAID, subject: [faction, army.army, what] });
  halt(turn, army);

  const mobility = totalOf(ranks(turn, army), 'mobility');
  const fort = fortLevel(realmIn(turn, holder), target);
  const chance = raidChance(turn, mobility, mobilityIn(turn, holder, region), fort);
  // From the chance, or from the loot's roll, a side could work out the other's mobility.
  turn.tell(RAID, texts.odds({ army: nameOf(army), region, chance }), 'gm');
  if (!turn.dice.chance(chance, { ...occasion('chance'), audience, oddsHidden: true })) {
    turn.tell(RAID, texts.fails({ faction, region }), audience);
    return;
  }
  const forLoot = { ...occasion('loot'), audience: only(faction) };
  const roll = Math.max(0, turn.dice.roll(turn.rule(RAID_RULES.loot), forLoot).total);
  const [funds, rate] = [mobility * roll, turn.rule(RAID_RULES.goods)];
  const loot = sum('{mobility} [{name}] x {roll}', { mobility, name: MODIFIERS.mobility, roll });
  const stocks = turn.get(factions, faction);
  turn.add(factions, stocks, 'funds', funds, { rule: RAID, working: loot });
  for (const stock of ['food', 'manpower'] as const) {
    const working = sum('{loot} x {rate}', { loot, rate });
    turn.add(factions, stocks, stock, funds * rate, { rule: RAID, working });
  }
  turn.note(plunders, { region, funds });
  turn.tell(RAID, texts.succeeds({ faction, region, funds, goods: funds * rate }), audience);
}

function raidChance(rules: Rules, mobility: number, garrison: number, fort: number): Exact {
  return exact(mobility)
    .minus(garrison)
    .times(rules.rule(RAID_RULES.perMobility))
    .plus(rules.rule(RAID_RULES.chance))
    .minus(exact(fort).times(rules.rule(RAID_RULES.perFort)))
    .atLeast(0)
    .atMost(1);
}

function obstacleTo(world: World, army: Army, region: string): Text | undefined {
  const target = world.get(regions, region);
  const holder = holderOf(target);
  const names = { army: nameOf(army), region };
  if (!isGround(world, target) || holder === null || !atWar(world, army.faction, holder)) {
    return texts.notHostile(names);
  }
  const beside = atlasOf(world.rows(regions)).neighbours(army.region);
  if (army.region !== region && !beside.some((it) => it.region === region)) {
    return texts.tooFar(names);
  }
  const holdings = holdingsOf(world, army.faction);
  const fighter = (isAboard(holdings, army) ? carrierOf(holdings, army) : undefined) ?? army;
  return battleOf(world, fighter) || headcount(ranks(world, army)) === 0
    ? texts.unfit(names)
    : undefined;
}

const ranks = (world: World, army: Army) => ranksOf(holdingsOf(world, army.faction), army);

/** All of a faction's land units in a region, in an army or not. */
function mobilityIn(world: World, faction: string, region: string): number {
  const inReserve = reservesOf(holdingsOf(world, faction), 'land')
    .filter((reserve) => reserve.region === region)
    .reduce((all, { unit, count }) => all + count * world.get(unitKinds, unit).mobility, 0);
  const inArmies = world
    .where(armies, 'faction', faction)
    .filter((army) => army.region === region && army.service === 'land')
    .flatMap((army) => ranks(world, army));
  return inReserve + totalOf(inArmies, 'mobility');
}

export const raidFormula = formula({
  name: 'EMPIRE_RAID_CHANCE',
  about: 'The chance that a raid succeeds.',
  parameters: {
    mobility: { kind: number({ least: 0 }), about: 'The raiders’ total mobility' },
    garrison_mobility: { kind: number({ least: 0 }), about: 'The garrison’s total mobility' },
    fort: { kind: whole({ least: 0 }), about: 'The level of the region’s fort' },
  },
  example: '30; 10; 2',
  calculate: (args, world) =>
    raidChance(world, args.mobility, args.garrison_mobility, args.fort).toNumber(),
});

export const RAID_RULES = {
  chance: houseRule({
    id: `${RAID}.chance`,
    kind: percent({ least: 0 }),
    default: 0.5,
    source: 'rulebook',
    meaning: words('The chance of a raid, before mobility and forts.'),
  }),
  perMobility: houseRule({
    id: `${RAID}.per-mobility`,
    kind: percent({ least: 0 }),
    default: 0.01,
    source: 'rulebook',
    meaning: words('What each point of mobility more than the garrison’s adds to that chance.'),
  }),
  perFort: houseRule({
    id: `${RAID}.per-fort`,
    kind: percent({ least: 0 }),
    default: 0.15,
    source: 'rulebook',
    meaning: words('What each level of a fort takes from the chance of a raid.'),
  }),
  loot: houseRule({
    id: `${RAID}.loot`,
    kind: diceKind(),
    default: between(1, 8),
    source: 'rulebook',
    meaning: words('The funds that a raid brings for each point of mobility.'),
  }),
  goods: houseRule({
    id: `${RAID}.goods`,
    kind: whole({ least: 0 }),
    default: 10,
    source: 'rulebook',
    meaning: words('The food, and the manpower, that a raid brings for each of those funds.'),
  }),
};

const texts = {
  notHostile: phrase('{region} is not held by a faction that you are at war with.'),
  tooFar: phrase('{army} is not in or beside {region}.'),
  unfit: phrase('{army} is in a battle, or has no troops to send.'),
  once: phrase('{army} already raids this turn.'),
  setsOut: phrase('{army} sets out to raid {region}.'),
  odds: phrase('{army} raids {region} with a chance of {chance:%}.'),
  fails: phrase('A raid on {region} by {faction} is beaten off.'),
  succeeds: phrase(
    '{faction} raids {region}, and carries off {funds} in funds and {goods} each of food and manpower.',
  ),
};
