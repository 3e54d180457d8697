/** What development yields. */
import { exact, houseRule, number, sum, total, whole, words } from '../../../engine';
import type { Bonus, Exact, HouseRule, Rules, Text, Words } from '../../../engine';
import type { Modifier } from '../tables/modifiers';
import { isBlockaded } from '../tables/navy';
import { isOccupied, type Region } from '../tables/regions';
import { DEVELOPMENTS, type Development } from '../tables/stocks';
import type { IncomeTerm } from './income-term';
import type { Realm } from './realm';

export const DEVELOPMENT = 'empire/development';

export const idleControl = houseRule({
  id: 'empire/control.idle-at',
  kind: whole({ least: -100, most: 100 }),
  default: 50,
  source: 'rulebook',
  meaning: words('At this control or less, a region produces nothing.'),
});

interface Yield {
  readonly from: Development;
  readonly perPoint: HouseRule<number>;
}

function yields(name: string, printed: number, from: Development, meaning: Words): Yield {
  const [id, kind] = [`${DEVELOPMENT}.${name}`, number({ least: 0 })];
  return { from, perPoint: houseRule({ id, kind, default: printed, source: 'rulebook', meaning }) };
}

export const YIELDS = {
  food: yields('food', 10, 'vitality', words('Food a turn for each point of vitality.')),
  manpower: yields('manpower', 5, 'vitality', words('Manpower a turn for each point of vitality.')),
  funds: yields('funds', 1, 'wealth', words('Funds a turn for each point of wealth.')),
  prosperity: yields(
    'prosperity',
    1,
    'culture',
    words('Prosperity a turn for each point of culture.'),
  ),
};

export const PRODUCTS = Object.keys(YIELDS) as (keyof typeof YIELDS)[];

export const MANPOWER_LIMIT = yields(
  'maximum-manpower',
  50,
  'vitality',
  words('Maximum manpower for each point of vitality.'),
);

export function isIdle(rules: Rules, control: number): boolean {
  return control <= rules.rule(idleControl);
}

/** The regions whose control, with bonuses, lets them produce and trade. */
export function producing(realm: Realm): Region[] {
  return realm
    .regions()
    .filter((region) => !isOccupied(region) && !isBlockaded(realm, region.region))
    .filter((region) => !isIdle(realm, realm.control(region)));
}

export function production(realm: Realm): IncomeTerm[] {
  const working = producing(realm);
  return [
    ...PRODUCTS.flatMap((resource) =>
      outputOf(realm, working, `${resource}Income`, YIELDS[resource]).map((output) => ({
        ...output,
        resource,
        rule: DEVELOPMENT,
      })),
    ),
    ...outputOf(realm, working, 'gemsIncome').map((output) => ({
      ...output,
      resource: 'gems' as const,
      rule: DEVELOPMENT,
    })),
  ];
}

/** An idle region still counts. */
/** Before upkeep. */
export function harvestOf(realm: Realm): number {
  const terms = production(realm).filter(({ resource }) => resource === 'food');
  return total(terms.map(({ amount }) => amount)).toNumber();
}

export function maximumManpower(realm: Realm): number {
  const outputs = outputOf(realm, realm.regions(), 'maxManpower', MANPOWER_LIMIT);
  return Math.max(0, total(outputs.map(({ amount }) => amount)).floor());
}

/** One sum for the realm, and one for each region that has a bonus of its own. */
function outputOf(realm: Realm, land: readonly Region[], modifier: Modifier, source?: Yield) {
  const output = (of: readonly Region[], bonus: Bonus) => {
    const { amount, working } = baseOf(realm, of, source);
    return { amount: bonus.on(amount), working: bonus.working(working) };
  };
  const apart = land.flatMap((region) => {
    const bonus = realm.localBonus(modifier, region);
    return bonus ? [{ region, ...output([region], bonus) }] : [];
  });
  const rest = land.filter((region) => !apart.some((each) => each.region === region));
  return [
    output(rest, realm.bonus(modifier)),
    ...apart.map(({ region: { region }, amount, working }) => ({
      amount,
      working: sum('{region}: {working}', { region, working }),
    })),
  ];
}

function baseOf(
  rules: Rules,
  land: readonly Region[],
  source: Yield | undefined,
): { amount: Exact; working: Text } {
  if (!source) return { amount: exact(0), working: () => '0' };
  const points = total(land.map((region) => region[source.from]));
  const [name, rate] = [DEVELOPMENTS[source.from], rules.rule(source.perPoint)];
  return {
    amount: points.times(rate),
    working: sum('{points} [{name}] x {rate}', { points, name, rate }),
  };
}
