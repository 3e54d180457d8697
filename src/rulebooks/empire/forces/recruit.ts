import { addUp, atLeastOne, order, phrase, reject } from '../../../engine';
import { Rejection, slot, sum, term, words } from '../../../engine';
import type { Holdings } from '../../../engine';
import { realmNow } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import { inWords, pay, type Price } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { unitKinds, units, type UnitKind } from '../tables/units';
import { basesOf, seasOff, type Service } from './ground';
import { addReserves, reservesOf, takeReserves } from './muster';
import { countSlot, noNavy, unitSlot } from './order-parts';

const UNITS = 'empire/units';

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
  verb: term('recruit', { also: 'hire' }),
  help: words(
    'Adds units to the reserves: one, and at your main base, unless you say otherwise. Ships need a coast.',
  ),
  example: words('recruit 2 Archers in Stonehaven'),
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
  verb: term('disband'),
  help: words(
    'Sends reserve units away, one unless you say more. It ends their upkeep and returns nothing.',
  ),
  example: words('disband 1 Spearmen'),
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

const recruited = phrase('Recruited in {region}: {unit} x {count}, for {price}.');
const disbanded = phrase('Disbanded: {unit} x {count}.');
const tooAdvanced = phrase(
  '{unit}: this needs military technology {technology}, and you have {level}.',
);
const inland = phrase('{region} has no coast, so no ship can be built there.');
const inEnemyHands = phrase('{region} is occupied or under siege.');
const nowhere = words('You have no free region to recruit in. Ships need a coast.');
const tooFew = phrase(
  'Your reserves hold only {unit} x {held}. Units in an army must stand down first.',
);
