import { between, clamp, diceKind, exact, groupBy, holdingsOf, houseRule } from '../../../engine';
import { order, phrase, reject, Rejection, sum, term, words } from '../../../engine';
import type { Turn, World } from '../../../engine';
import { passengerOf } from '../forces/aboard';
import { atlasOf } from '../forces/map';
import { armySlot, ownArmy } from '../forces/slots';
import { nameOf, ranksOf, totalOf } from '../forces/strength';
import { isTerritory } from '../shared/colony';
import type { IncomeTerm } from '../shared/income-term';
import type { Realm } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import { armies, type Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { blockades, type Blockade } from '../tables/navy';
import { regions, totalDevelopment } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { atWar } from '../tables/wars';

export const BLOCKADE = 'empire/blockade';

function obstacleTo(world: World, fleet: Army, name: string): Rejection | undefined {
  const { faction: owner, occupier, kind } = world.get(regions, name);
  const holder = occupier ?? owner;
  const names = { fleet: nameOf(fleet), region: name };
  if (!isTerritory(world, kind) || holder === null || !atWar(world, fleet.faction, holder)) {
    return reject(texts.notHostile(names));
  }
  const shores = atlasOf(world.rows(regions)).neighbours(fleet.region);
  if (fleet.service !== 'naval' || !shores.some(({ region }) => region === name)) {
    return reject(texts.notOffshore(names));
  }
  return battleOf(world, fleet) ? reject(texts.inBattle(names)) : undefined;
}

export const blockade = order({
  rule: BLOCKADE,
  system: SYSTEMS.navy,
  verb: term('blockade'),
  help: words('A fleet closes a hostile coast beside it, until it sails, fights or makes peace.'),
  example: words('blockade Stonehaven'),
  slots: { army: armySlot(), region: regionSlot() },
  apply(turn, { army, region }, { side }) {
    const fleet = ownArmy(turn, side, army, ({ service }) => service === 'naval');
    if (fleet instanceof Rejection) return fleet;
    const obstacle = obstacleTo(turn, fleet, region);
    if (obstacle) return obstacle;
    if (fleet.destination !== null && passengerOf(holdingsOf(turn, side), fleet)?.destination) {
      return reject(texts.ferrying({ fleet: nameOf(fleet) }));
    }
    const held = turn.find(blockades, side, fleet.army);
    if (held) turn.set(blockades, held, { region });
    else turn.insert(blockades, { faction: side, army: fleet.army, region });
    turn.set(armies, fleet, { destination: null });
    return texts.begins({ fleet: nameOf(fleet), region });
  },
});

/** The fleet, while it can keep its blockade up. */
function keeperOf(world: World, { faction, army, region }: Blockade): Army | undefined {
  const fleet = world.rule(SYSTEMS.navy) ? world.find(armies, faction, army) : undefined;
  if (!fleet) return undefined;
  const stays = (fleet.destination ?? fleet.region) === fleet.region;
  return stays && !obstacleTo(world, fleet, region) ? fleet : undefined;
}

function strengthOf(world: World, rows: readonly Blockade[]): number {
  const ranks = rows
    .flatMap((row) => keeperOf(world, row) ?? [])
    .flatMap((fleet) => ranksOf(holdingsOf(world, fleet.faction), fleet));
  return totalOf(ranks, 'strength');
}

/** What the ships off a region take from its fort. */
export function blockadeStrength(world: World, region: string): number {
  return strengthOf(world, world.where(blockades, 'region', region));
}

/** Before production and after the fighting, so that the tab always says what holds. */
export function liftBlockades(turn: Turn): void {
  if (!turn.rule(SYSTEMS.navy)) return;
  for (const row of turn.rows(blockades)) {
    if (strengthOf(turn, [row]) > 0) continue;
    turn.remove(blockades, row);
    turn.tell(BLOCKADE, texts.lifted(row), 'public');
  }
}

/** A faction's fleets off one region count together. */
export function blockadeIncome(realm: Realm, world: World): IncomeTerm[] {
  return [...groupBy(realm.own(blockades), ({ region }) => region)].flatMap(([region, rows]) => {
    const strength = strengthOf(world, rows);
    if (strength === 0) return [];
    const development = totalDevelopment(world.get(regions, region));
    return {
      resource: 'funds',
      rule: BLOCKADE,
      amount: exact(development)
        .times(100 + strength)
        .over(100),
      working: sum('{development} [{region}] x (100 + {strength})%', {
        development,
        region,
        strength,
      }),
    };
  });
}

/** One roll for a region, however many fleets lie off it. */
export function wearDownCoasts(turn: Turn): void {
  if (!turn.rule(SYSTEMS.navy)) return;
  for (const name of new Set(turn.rows(blockades).map(({ region }) => region))) {
    const region = turn.get(regions, name);
    const subject = [region.faction ?? '', name];
    const { total: lost } = turn.dice.roll(turn.rule(controlLost), {
      rule: BLOCKADE,
      subject,
      audience: 'public',
    });
    const working = texts.holds({ region: name, lost });
    const control = clamp(region.control - lost, -100, 100);
    turn.add(regions, region, 'control', control - region.control, { rule: BLOCKADE, working });
    turn.tell(BLOCKADE, working, 'public');
  }
}

export const controlLost = houseRule({
  id: `${BLOCKADE}.control`,
  kind: diceKind(),
  default: between(1, 10),
  source: 'rulebook',
  meaning: words('The control that a blockaded region loses each turn.'),
});

const texts = {
  notHostile: phrase('{region} is not the coast of a faction that you are at war with.'),
  notOffshore: phrase('{fleet} is not off {region}. Sail to a sea zone beside it first.'),
  inBattle: phrase('{fleet} is in a battle.'),
  ferrying: phrase('{fleet} is under way for an army. Halt that army first.'),
  begins: phrase('{fleet} blockades {region}.'),
  holds: phrase('{region} is under blockade: it yields nothing, and loses {lost} control.'),
  lifted: phrase('{faction} no longer blockades {region}.'),
};
