import {
  addUp,
  atLeastOne,
  order,
  phrase,
  reject,
  Rejection,
  slot,
  sum,
  term,
  words,
} from '../../../engine';
import { realmNow } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import type { Holdings } from '../tables/holdings';
import { inWords, pay, type Price } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { unitKinds, units, type UnitKind } from '../tables/units';
import { basesOf, seasOff, type Service } from './ground';
import { addReserves, reservesOf, takeReserves } from './muster';
import { countSlot, noNavy, unitSlot } from './order-parts';

export const UNITS = 'empire/units';

const recruited = phrase(
  'Recruited in {region}: {unit} x {count}, for {price}.',
  '{region}: набрано — {unit} x {count}. Цена: {price}.',
  '{region}에서 모집했습니다: {unit} x {count}. 비용: {price}.',
  'Recrutement à {region} : {unit} x {count}, pour {price}.',
);
const disbanded = phrase(
  'Disbanded: {unit} x {count}.',
  'Распущено: {unit} x {count}.',
  '해산했습니다: {unit} x {count}.',
  'Licenciement : {unit} x {count}.',
);
const tooAdvanced = phrase(
  '{unit}: this needs military technology {technology}, and you have {level}.',
  '{unit}: нужен уровень военных технологий {technology}, а у вас {level}.',
  '{unit}: 필요한 군사기술 {technology}, 현재 {level}.',
  '{unit} : il faut la technologie militaire {technology}, et vous avez {level}.',
);
const inland = phrase(
  '{region} has no coast, so no ship can be built there.',
  '{region}: здесь нет берега, корабли строить негде.',
  '{region}에는 해안이 없어 함선을 만들 수 없습니다.',
  '{region} n’a pas de côte : on n’y construit pas de navire.',
);
const inEnemyHands = phrase(
  '{region} is occupied or under siege.',
  '{region}: регион оккупирован или осаждён.',
  '{region:은/는} 점령되었거나 포위 중입니다.',
  '{region} est sous occupation ou en état de siège.',
);
const nowhere = words(
  'You have no free region to recruit in. Ships need a coast.',
  'У вас нет свободного региона для набора. Кораблям нужен берег.',
  '모집할 수 있는 지역이 없습니다. 함선은 해안이 필요합니다.',
  'Vous n’avez aucune région libre où recruter. Il faut une côte aux navires.',
);
const tooFew = phrase(
  'Your reserves hold only {unit} x {held}. Units in an army must stand down first.',
  'В резерве только {unit} x {held}. Отряды из армии нужно сначала демобилизовать.',
  '예비 병력은 {unit} x {held}뿐입니다. 군세에 속한 유닛은 먼저 소집해제하세요.',
  'Vos réserves ne comptent que {unit} x {held}. Les unités d’une armée doivent d’abord être démobilisées.',
);

export function priceToRecruit({ cost }: Pick<UnitKind, 'cost'>, count: number): Price {
  return cost.map((part) => ({ ...part, value: part.value * count }));
}

/** Where most of the reserves are, so that recruits can be mustered with them. */
export function mainBase(holdings: Holdings, service: Service): string | undefined {
  const reserves = reservesOf(holdings, service);
  const heads = (name: string) =>
    addUp(reserves, ({ region, count }) => (region === name ? count : 0));
  return basesOf(holdings, service)
    .map(({ region }) => region)
    .sort((a, b) => heads(b) - heads(a))[0];
}

const slots = () => ({ count: countSlot(), unit: unitSlot(), region: slot.maybe(regionSlot()) });

export const recruit = order({
  rule: UNITS,
  verb: term(
    'recruit',
    'набрать',
    '모집',
    'recruter',
    'hire, нанять, набираю, нанимаю, 징병, 건조, recrute, recrutons',
  ),
  help: words(
    'Adds units to the reserves: one, and at your main base, unless you say otherwise. Ships need a coast.',
    'Пополняет резерв: если не указано иное, один отряд на главной базе. Кораблям нужен берег.',
    '예비 병력을 늘립니다. 따로 적지 않으면 주 주둔지에 하나입니다. 함선은 해안이 필요합니다.',
    'Ajoute des unités aux réserves : une seule, à votre base principale, sauf mention contraire. Il faut une côte aux navires.',
  ),
  example: words(
    'recruit 2 Archers in Stonehaven',
    'набрать 2 Лучники в Камнеморске',
    '바위항에 궁병 2 모집',
    'recruter 2 Archers à Rocheport',
  ),
  slots: slots(),
  inKorean: ['region', 'unit', 'count'],
  apply(turn, args, { side }) {
    const [realm, kind] = [realmNow(turn, side), turn.get(unitKinds, args.unit)];
    const { unit, service, technology } = kind;
    const [count, level] = [args.count ?? 1, realm.faction.militaryTech];
    if (count === 0) return reject(atLeastOne);
    if (service === 'naval' && !turn.rule(SYSTEMS.navy)) return reject(noNavy);
    if (level < technology) return reject(tooAdvanced({ unit, technology, level }));

    const region = args.region ?? mainBase(realm, service);
    if (region === undefined) return reject(nowhere);
    const site = ownRegion(turn, side, region);
    if (site instanceof Rejection) return site;
    if (!basesOf(realm, 'land').includes(site)) return reject(inEnemyHands({ region }));
    if (service === 'naval' && !seasOff(realm, region).length) return reject(inland({ region }));

    const price = priceToRecruit(kind, count);
    const working = sum('{count} [{unit}] x ({cost})', { count, unit, cost: inWords(kind.cost) });
    const refusal = pay(turn, realm.faction, price, { rule: UNITS, working });
    if (refusal) return refusal;
    addReserves(turn, { faction: side, unit, region, count }, { rule: UNITS, working });
    return recruited({ region, unit, count, price: price.length ? inWords(price) : 0 });
  },
});

export const disband = order({
  rule: UNITS,
  verb: term('disband', 'распустить', '해산', 'licencier', 'распускаю, licencie, licencions'),
  help: words(
    'Sends reserve units away, one unless you say more. It ends their upkeep and returns nothing.',
    'Распускает отряды из резерва; без числа — один. Содержать их больше не нужно, цена не возвращается.',
    '예비 유닛을 해산합니다. 수를 적지 않으면 하나입니다. 유지비가 사라지며 환급은 없습니다.',
    'Renvoie des unités de réserve, une seule par défaut. Leur entretien cesse, et rien n’est rendu.',
  ),
  example: words(
    'disband 1 Spearmen',
    'распустить 1 Копейщики',
    '창병 1 해산',
    'licencier 1 Lanciers',
  ),
  slots: slots(),
  inKorean: ['region', 'unit', 'count'],
  apply(turn, { unit, region, count: asked }, { side }) {
    const count = asked ?? 1;
    if (count === 0) return reject(atLeastOne);
    const cause = { rule: UNITS, working: disbanded({ unit, count }) };
    let held = 0;
    for (const reserve of turn.where(units, 'faction', side)) {
      if (reserve.unit !== unit || (region ?? reserve.region) !== reserve.region) continue;
      const leaving = Math.min(reserve.count, count - held);
      takeReserves(turn, reserve, leaving, cause);
      held += leaving;
    }
    return held < count ? reject(tooFew({ unit, held })) : cause.working;
  },
});
