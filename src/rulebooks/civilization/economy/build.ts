import { exact, order, phrase, reject, Rejection, slot, sum, term, words } from '../../../engine';
import type { Turn, World } from '../../../engine';
import { receipt, spend } from '../shared/budget';
import { knownBy, mapOf, realmOf } from '../shared/realm';
import { cellSlot, offMap } from '../shared/slots';
import { buildingKinds, type BuildingKind } from '../tables/building-kinds';
import { refundShare, repairShare } from '../tables/house-rules';
import { lands, type Land } from '../tables/lands';
import { nations } from '../tables/nations';

const RULE = 'civilization/buildings';

const notYours = phrase(
  '{cell} is not your cell.',
  'Клетка {cell} не ваша.',
  '{cell:은/는} 자기 칸이 아닙니다.',
  'La case {cell} n’est pas à vous.',
);
export const needsFirst = phrase(
  'That needs {technology} first.',
  'Сначала нужно изучить: {technology}.',
  '먼저 {technology:이/가} 필요합니다.',
  'Il faut d’abord : {technology}.',
);
const alreadyBuilt = phrase(
  '{cell} already has: {building}. A cell takes one road and one other building.',
  'На клетке {cell} уже есть: {building}. На клетке может быть одна дорога и одно другое здание.',
  '{cell}에는 이미 {building:이/가} 있습니다. 한 칸에는 도로 하나와 다른 건물 하나만 지을 수 있습니다.',
  '{cell} a déjà : {building}. Une case reçoit une route et un seul autre bâtiment.',
);
const noRoadHere = words(
  'No road can be built on mountains or water.',
  'В горах и на воде дороги не строят.',
  '산이나 물에는 도로를 놓을 수 없습니다.',
  'Aucune route ne se bâtit en montagne ni sur l’eau.',
);
const noSuchBuilding = phrase(
  '{cell} has no such building.',
  'На клетке {cell} нет такого здания.',
  '{cell}에는 그런 건물이 없습니다.',
  'Il n’y a pas de tel bâtiment en {cell}.',
);
const refunded = phrase(
  'Demolished, for a refund of {refund}.',
  'Снесено, возвращено {refund}.',
  '철거하고 {refund:을/를} 돌려받았습니다.',
  'Démoli, avec un remboursement de {refund}.',
);
const notBroken = words(
  'It is not broken.',
  'Оно не сломано.',
  '부서지지 않았습니다.',
  'Il n’est pas cassé.',
);
const isBroken = words(
  'It is broken. Repair it first.',
  'Оно сломано. Сначала почините его.',
  '부서진 상태입니다. 먼저 수리하세요.',
  'Il est cassé. Réparez-le d’abord.',
);
const roadStaysOpen = words(
  'A road cannot be switched. Demolish it instead.',
  'Дорогу нельзя отключить, только снести.',
  '도로는 끄거나 켤 수 없습니다. 대신 철거하세요.',
  'Une route ne s’arrête pas. Démolissez-la plutôt.',
);
const isOn = words('It is working.', 'Здание работает.', '작동합니다.', 'Il fonctionne.');
const isOff = words('It is off.', 'Здание отключено.', '꺼졌습니다.', 'Il est à l’arrêt.');

export function ownLand(world: World, side: string, cell: string): Land | Rejection {
  const land = world.find(lands, cell);
  return land?.nation === side ? land : (offMap(world, cell) ?? reject(notYours({ cell })));
}

const buildingSlot = slot.named(buildingKinds, words('BUILDING', 'ЗДАНИЕ', '건물', 'BÂTIMENT'));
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
  verb: term('build', 'построить', '건설', 'construire', 'строю, строить, bâtir, construis'),
  help: words(
    'Builds a road or a building on one of your cells.',
    'Строит дорогу или здание на вашей клетке.',
    '자기 칸에 도로나 건물을 짓습니다.',
    'Bâtit une route ou un bâtiment sur une de vos cases.',
  ),
  example: words(
    'build Farm in C3',
    'построить ферму на C3',
    'C3에 농장 건설',
    'construire une Ferme en C3',
  ),
  slots: { building: buildingSlot, cell: cellSlot },
  inKorean: ['cell', 'building'],
  apply(turn, { building, cell }, { side }) {
    const land = ownLand(turn, side, cell);
    if (land instanceof Rejection) return land;
    const { road, needs, cost } = turn.get(buildingKinds, building);
    if (road && mapOf(turn).terrainAt(cell) !== 'plain') return reject(noRoadHere);
    const rival = road ? land.road && building : land.building;
    if (rival) return reject(alreadyBuilt({ cell, building: rival }));
    if (needs && !knownBy(realmOf(turn, side)).has(needs)) {
      return reject(needsFirst({ technology: needs }));
    }
    turn.set(lands, land, road ? { road } : { building, condition: null });
    const working = sum('{cost} [{building} {cell}]', { cost, building, cell });
    return spend(turn, side, cost, { rule: RULE, working }) ?? receipt(turn, side, cost);
  },
});

export const demolish = order({
  rule: RULE,
  verb: term('demolish', 'снести', '철거', 'démolir', 'clear, сношу, démolis'),
  help: words(
    'Pulls down a building or a road, for half its cost back unless it is broken.',
    'Сносит здание или дорогу и возвращает половину стоимости, если оно не сломано.',
    '건물이나 도로를 철거합니다. 부서지지 않았다면 비용의 절반을 돌려받습니다.',
    'Abat un bâtiment ou une route, contre la moitié de son coût s’il n’est pas cassé.',
  ),
  example: words(
    'demolish Farm in C3',
    'снести ферму на C3',
    'C3 농장 철거',
    'démolir la Ferme en C3',
  ),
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
  verb: term('repair', 'починить', '수리', 'réparer', 'чиню, восстановить, ремонт, répare'),
  help: words(
    'Repairs a broken building for half its cost.',
    'Чинит сломанное здание за половину стоимости.',
    '부서진 건물을 비용의 절반으로 수리합니다.',
    'Répare un bâtiment cassé pour la moitié de son coût.',
  ),
  example: words('repair C3', 'починить C3', 'C3 수리', 'réparer C3'),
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
  verb: term('switch off', 'отключить', '끄기', 'désactiver', 'disable, выключить, 정지'),
  help: words(
    'Stops a building’s effect, good and bad.',
    'Отключает весь эффект здания, и хороший, и плохой.',
    '건물의 효과를 좋은 것이든 나쁜 것이든 멈춥니다.',
    'Suspend l’effet d’un bâtiment, bon ou mauvais.',
  ),
  example: words('switch off C3', 'отключить C3', 'C3 끄기', 'désactiver C3'),
  ...standing,
  apply: (turn, args, { side }) => setSwitch(turn, siteOf(turn, side, args), 'off'),
});

export const switchOn = order({
  rule: RULE,
  verb: term('switch on', 'включить', '켜기', 'activer', 'enable, 가동'),
  help: words(
    'Sets a building working again.',
    'Снова включает здание.',
    '건물을 다시 작동시킵니다.',
    'Remet un bâtiment en marche.',
  ),
  example: words('switch on C3', 'включить C3', 'C3 켜기', 'activer C3'),
  ...standing,
  apply: (turn, args, { side }) => setSwitch(turn, siteOf(turn, side, args), null),
});
