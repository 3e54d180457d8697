import { exact, holdingsOf, order, phrase, reject } from '../../../engine';
import { Rejection, slot, sum, term, words } from '../../../engine';
import type { Turn, World } from '../../../engine';
import { receipt, spend } from '../shared/budget';
import { knownBy, mapOf } from '../shared/realm';
import { cellSlot, offMap } from '../shared/slots';
import { buildingKinds, type BuildingKind } from '../tables/building-kinds';
import { refundShare, repairShare } from '../tables/house-rules';
import { lands, type Land } from '../tables/lands';
import { nations } from '../tables/nations';

const RULE = 'civilization/buildings';

const notYours = phrase('{cell} is not your cell.');
export const needsFirst = phrase('That needs {technology} first.');
const alreadyBuilt = phrase(
  '{cell} already has: {building}. A cell takes one road and one other building.',
);
const noRoadHere = words('No road can be built on mountains or water.');
const noSuchBuilding = phrase('{cell} has no such building.');
const refunded = phrase('Demolished, for a refund of {refund}.');
const notBroken = words('It is not broken.');
const isBroken = words('It is broken. Repair it first.');
const roadStaysOpen = words('A road cannot be switched. Demolish it instead.');
const isOn = words('It is working.');
const isOff = words('It is off.');

export function ownLand(world: World, side: string, cell: string): Land | Rejection {
  const land = world.find(lands, cell);
  return land?.nation === side ? land : (offMap(world, cell) ?? reject(notYours({ cell })));
}

const buildingSlot = slot.named(buildingKinds, words('BUILDING'));
const standing = {
  slots: { building: slot.maybe(buildingSlot), cell: cellSlot },
  inKorean: ['cell', 'building'],
};

/** What an order means on a cell. Unnamed, it is the building, or else the road. */
function siteOf(
  world: World,
  side: string,
  { building, cell }: { building: string | null; cell: string },
): { land: Land; kind: BuildingKind } | Rejection {
  const land = ownLand(world, side, cell);
  if (land instanceof Rejection) return land;
  const there = [
    ...(land.building ? [world.get(buildingKinds, land.building)] : []),
    ...(land.road ? world.where(buildingKinds, 'road', true) : []),
  ];
  const kind = there.find((each) => building === null || each.building === building);
  return kind ? { land, kind } : reject(noSuchBuilding({ cell }));
}

const causeOf = ({ building, cost }: BuildingKind, cell: string, share: number) => ({
  rule: RULE,
  working: sum('{cost} x {share:%} [{building} {cell}]', { building, cost, cell, share }),
});

export const build = order({
  rule: RULE,
  verb: term('build'),
  help: words('Builds a road or a building on one of your cells.'),
  example: words('build Farm in C3'),
  slots: { building: buildingSlot, cell: cellSlot },
  inKorean: ['cell', 'building'],
  apply(turn, { building, cell }, { side }) {
    const land = ownLand(turn, side, cell);
    if (land instanceof Rejection) return land;
    const { road, needs, cost } = turn.get(buildingKinds, building);
    if (road && mapOf(turn).terrainAt(cell) !== 'plain') return reject(noRoadHere);
    const rival = road ? land.road && building : land.building;
    if (rival) return reject(alreadyBuilt({ cell, building: rival }));
    if (needs && !knownBy(holdingsOf(turn, side)).has(needs)) {
      return reject(needsFirst({ technology: needs }));
    }
    turn.set(lands, land, road ? { road } : { building, condition: null });
    const working = sum('{cost} [{building} {cell}]', { cost, building, cell });
    return spend(turn, side, cost, { rule: RULE, working }) ?? receipt(turn, side, cost);
  },
});

export const demolish = order({
  rule: RULE,
  verb: term('demolish', { also: 'clear' }),
  help: words('Pulls down a building or a road, for half its cost back unless it is broken.'),
  example: words('demolish Farm in C3'),
  ...standing,
  apply(turn, args, { side }) {
    const site = siteOf(turn, side, args);
    if (site instanceof Rejection) return site;
    const { land, kind } = site;
    const share = !kind.road && land.condition === 'broken' ? 0 : turn.rule(refundShare);
    const refund = exact(kind.cost).times(share);
    turn.add(nations, turn.get(nations, side), 'resource', refund, causeOf(kind, land.cell, share));
    turn.set(lands, land, kind.road ? { road: false } : { building: null, condition: null });
    return refunded({ refund });
  },
});

export const repair = order({
  rule: RULE,
  verb: term('repair'),
  help: words('Repairs a broken building for half its cost.'),
  example: words('repair C3'),
  ...standing,
  apply(turn, args, { side }) {
    const site = siteOf(turn, side, args);
    if (site instanceof Rejection) return site;
    const { land, kind } = site;
    if (kind.road || land.condition !== 'broken') return reject(notBroken);
    const share = turn.rule(repairShare);
    const cost = exact(kind.cost).times(share);
    turn.set(lands, land, { condition: null });
    return spend(turn, side, cost, causeOf(kind, land.cell, share)) ?? receipt(turn, side, cost);
  },
});

function setSwitch(turn: Turn, site: ReturnType<typeof siteOf>, condition: 'off' | null) {
  if (site instanceof Rejection) return site;
  if (site.kind.road) return reject(roadStaysOpen);
  if (site.land.condition === 'broken') return reject(isBroken);
  turn.set(lands, site.land, { condition });
  return condition ? isOff : isOn;
}

export const switchOff = order({
  rule: RULE,
  verb: term('switch off', { also: 'disable' }),
  help: words('Stops a building’s effect, good and bad.'),
  example: words('switch off C3'),
  ...standing,
  apply: (turn, args, { side }) => setSwitch(turn, siteOf(turn, side, args), 'off'),
});

export const switchOn = order({
  rule: RULE,
  verb: term('switch on', { also: 'enable' }),
  help: words('Sets a building working again.'),
  example: words('switch on C3'),
  ...standing,
  apply: (turn, args, { side }) => setSwitch(turn, siteOf(turn, side, args), null),
});
