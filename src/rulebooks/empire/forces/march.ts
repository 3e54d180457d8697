import { order, phrase, reject, Rejection, term, words } from '../../../engine';
import type { Text, World } from '../../../engine';
import { realmNow } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import { armies, type Army } from '../tables/armies';
import { holdingsOf } from '../tables/holdings';
import { regions } from '../tables/regions';
import { holderOf, isOpen, TERRAIN, waysOf } from './ground';
import { ARMIES } from './muster';
import { freeArmy } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';
import { rationOf } from './supply';

const setsOut = phrase(
  '{name}: sets out, one step a turn: {way}.',
  '{name}: выступает, по шагу за ход: {way}.',
  '{name}: 한 턴에 한 칸씩 이동합니다: {way}.',
  '{name} : en route, un pas par tour : {way}.',
);
const holds = phrase(
  '{name}: stays in {region}.',
  '{name}: остаётся на месте, {region}.',
  '{name}: {region}에 머뭅니다.',
  '{name} : reste à {region}.',
);
const wrongTerrain = phrase(
  'It cannot go to {region}: armies keep to the old world’s land, and fleets to sea zones.',
  '{region}: туда нельзя. Армии ходят по суше Старого Света, флоты — по морским зонам.',
  '{region}에는 갈 수 없습니다. 군단은 구대륙의 육지로만, 함대는 해역으로만 다닙니다.',
  'Impossible d’aller à {region} : les armées restent sur les terres de l’ancien monde, les flottes en mer.',
);
const closed = phrase(
  '{region} is held by {holder}. You may enter only at war with it, or as its ally.',
  '{region} держит {holder}. Войти можно только как враг на войне или как союзник.',
  '{region:은/는} {holder}의 땅입니다. 전쟁 중이거나 동맹일 때만 들어갈 수 있습니다.',
  '{holder} tient {region}. On n’y entre qu’en guerre contre cette faction, ou comme allié.',
);
const noWay = phrase(
  'No open way leads from {from} to {region}.',
  'Открытого пути нет: {from} — {region}.',
  '{from}에서 {region}까지 열린 길이 없습니다.',
  'Aucune route ouverte ne mène de {from} à {region}.',
);
const willStarve = phrase(
  'This march will starve on turn {turn}: it needs {due} food, {ration} a turn, and the army carries {food}.',
  'На ходу {turn} в походе начнётся голод: нужно еды — {due}, по {ration} за ход, а в обозе {food}.',
  '이 행군은 {turn}턴에 식량이 바닥납니다. 필요한 식량 {due}(턴당 {ration}), 실은 식량 {food}.',
  'Cette marche connaîtra la faim au tour {turn} : il faut {due} vivres, {ration} par tour, et l’armée en a {food}.',
);

/** It counts no battles, since foreign armies are secret. */
function hungerOn(world: World, army: Army): Text | undefined {
  const { faction, destination, food } = army;
  const realm = realmNow(world, faction);
  const steps = waysOf(realm, army).get(destination ?? '')?.length ?? 0;
  const ration = rationOf(realm, army);
  const due = ration * steps;
  if (due <= food) return undefined;
  return willStarve({ turn: world.turn + Math.floor(food / ration), due, ration, food });
}

export const march = order({
  rule: ARMIES,
  verb: term(
    'march',
    'выступить',
    '진군',
    'marcher',
    'sail, move, идти, марш, поход, плыть, 행군, 이동, 항해, marche, naviguer',
  ),
  help: words(
    'Sends an army or fleet by the shortest open way, one step a turn. Name the place where it is to halt it.',
    'Ведёт армию или флот кратчайшим открытым путём, по шагу за ход. Чтобы остановить, назовите место, где она стоит.',
    '군세를 가장 짧은 열린 길로 한 턴에 한 칸씩 보냅니다. 현재 위치를 적으면 멈춥니다.',
    'Envoie une armée ou une flotte par la plus courte route ouverte, un pas par tour. Nommez sa position pour l’arrêter.',
  ),
  example: words(
    'march army 1 to Stonehaven',
    'выступить армия 1 в Камнеморск',
    '군세 1 바위항으로 진군',
    'marcher armée 1 sur Rocheport',
  ),
  slots: { army: armySlot(), region: regionSlot() },
  apply(turn, { army: number, region }, { side, warn }) {
    const army = freeArmy(turn, side, number);
    if (army instanceof Rejection) return army;
    const [holdings, goal, name] = [
      holdingsOf(turn, side),
      turn.get(regions, region),
      nameOf(army),
    ];
    if (region === army.region) {
      turn.set(armies, army, { destination: null });
      return holds({ name, region });
    }
    if (goal.kind !== TERRAIN[army.service]) return reject(wrongTerrain({ region }));
    if (!isOpen(holdings, army.service, goal)) {
      return reject(closed({ region, holder: holderOf(goal) ?? '' }));
    }
    const way = waysOf(holdings, army).get(region);
    if (!way) return reject(noWay({ from: army.region, region }));
    turn.set(armies, army, { destination: region });
    warn(() => (army.destination === region ? hungerOn(turn, army) : undefined));
    return setsOut({ name, way: way.map((step) => step.region).join(' → ') });
  },
});
