import { order, phrase, reject, Rejection, slot, sum, term, words } from '../../../engine';
import { realmNow, type Realm } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import { buildingKinds, buildings, type BuildingKind } from '../tables/buildings';
import { adjusted, inWords, pay, type Price } from '../tables/prices';
import { capacityOf } from './capacity';

export const BUILDINGS = 'empire/buildings';

const built = phrase(
  'Built in {region}: {building}, for {price}.',
  '{region}: построено — {building}. Цена: {price}.',
  '{region}에 {building:을/를} 지었습니다. 비용: {price}.',
  'Construction à {region} : {building}, pour {price}.',
);
const demolished = phrase(
  'Demolished in {region}: {building}.',
  '{region}: снесено — {building}.',
  '{region}의 {building:을/를} 철거했습니다.',
  'Démolition à {region} : {building}.',
);
const alreadyThere = phrase(
  '{region} already has this building: {building}. A region takes one of each kind.',
  '{region}: такая постройка уже есть — {building}. В регионе бывает по одной каждого вида.',
  '{region}에는 이미 {building:이/가} 있습니다. 한 지역에 같은 건물은 하나뿐입니다.',
  '{region} a déjà ce bâtiment : {building}. Une région n’en reçoit qu’un de chaque type.',
);
const noRoom = phrase(
  '{region} is full, with room for {capacity}. Expand it, or demolish a building.',
  '{region}: все места заняты, их {capacity}. Расширьте регион или снесите постройку.',
  '{region}의 강역({capacity})이 가득 찼습니다. 확장하거나 건물을 철거하세요.',
  '{region} n’a plus de place, avec une capacité de {capacity}. Agrandissez-la, ou démolissez un bâtiment.',
);
const notThere = phrase(
  '{region} has no such building: {building}.',
  '{region}: такой постройки здесь нет — {building}.',
  '{region}에는 {building:이/가} 없습니다.',
  '{region} n’a pas ce bâtiment : {building}.',
);

export function priceToBuild(realm: Realm, { cost }: Pick<BuildingKind, 'cost'>): Price {
  return adjusted(cost, realm.bonus('buildingCost'));
}

const slots = () => ({
  building: slot.named(buildingKinds, words('BUILDING', 'ПОСТРОЙКА', '건물', 'BÂTIMENT')),
  region: regionSlot(),
});

export const build = order({
  rule: BUILDINGS,
  verb: term(
    'build',
    'построить',
    '건설',
    'construire',
    'construct, строю, строим, строить, возвести, 건축, 짓기, construis, construisons, bâtir',
  ),
  help: words(
    'Puts up a building in a region that has room, and none of that kind. It works from this turn.',
    'Возводит постройку в регионе, где есть место и нет такой же. Она действует уже в этот ход.',
    '강역이 남고 같은 건물이 없는 지역에 건물을 짓습니다. 이번 턴부터 효과를 냅니다.',
    'Élève un bâtiment dans une région qui a de la place, et aucun de ce type. Il sert dès ce tour.',
  ),
  example: words(
    'build Workshop in Stonehaven',
    'построить Амбар в Камнеморске',
    '바위항에 공방 건설',
    'construire Atelier à Rocheport',
  ),
  slots: slots(),
  inKorean: ['region', 'building'],
  apply(turn, { region, building }, { side }) {
    const site = ownRegion(turn, side, region);
    if (site instanceof Rejection) return site;
    if (turn.find(buildings, region, building)) return reject(alreadyThere({ region, building }));
    const capacity = capacityOf(turn, site);
    if (turn.where(buildings, 'region', region).length >= capacity) {
      return reject(noRoom({ region, capacity }));
    }
    const [realm, kind] = [realmNow(turn, side), turn.get(buildingKinds, building)];
    const price = priceToBuild(realm, kind);
    const cost = realm.bonus('buildingCost').working(inWords(kind.cost));
    const working = sum('{building}, {region}: {cost}', { building, region, cost });
    const refusal = pay(turn, realm.faction, price, { rule: BUILDINGS, working });
    if (refusal) return refusal;
    turn.insert(buildings, { region, building });
    return built({ region, building, price: price.length ? inWords(price) : 0 });
  },
});

export const demolish = order({
  rule: BUILDINGS,
  verb: term(
    'demolish',
    'снести',
    '철거',
    'démolir',
    'tear down, сношу, сносим, démolis, démolissons',
  ),
  help: words(
    'Pulls a building down to free its place. It costs nothing and returns nothing.',
    'Сносит постройку и освобождает её место. Ничего не стоит и ничего не возвращает.',
    '건물을 헐어 자리를 비웁니다. 비용도 환급도 없습니다.',
    'Abat un bâtiment pour libérer sa place. Cela ne coûte ni ne rend rien.',
  ),
  example: words(
    'demolish Workshop in Stonehaven',
    'снести Амбар в Камнеморске',
    '바위항 공방 철거',
    'démolir Atelier à Rocheport',
  ),
  slots: slots(),
  inKorean: ['region', 'building'],
  apply(turn, { region, building }, { side }) {
    const site = ownRegion(turn, side, region);
    if (site instanceof Rejection) return site;
    const standing = turn.find(buildings, region, building);
    if (!standing) return reject(notThere({ region, building }));
    turn.remove(buildings, standing);
    return demolished({ region, building });
  },
});
