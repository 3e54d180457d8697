/** What colonies produce and store, and the part of it that goes home. */
import { exact, houseRule, number, percent, phrase, sum, words } from '../../../engine';
import type { Text, Turn, Words, World } from '../../../engine';
import { isYearEnd } from '../tables/calendar';
import { colonies } from '../tables/colonies';
import { MODIFIERS } from '../tables/modifiers';
import { inWords } from '../tables/prices';
import type { Region } from '../tables/regions';
import { DEVELOPMENTS, type Development } from '../tables/stocks';
import { SYSTEMS } from '../tables/systems';
import { coloniesOf, COLONY, followOwners, isCutOff, specialtyOf, storeIn } from './colony';
import type { Contributor } from './income-term';
import { realms, type Realm } from './realm';

export const TRIBUTE = 'empire/colony-tribute';

function yields(name: string, printed: number, from: Development, meaning: Words) {
  const [id, kind] = [`${COLONY}.${name}`, number({ least: 0 })];
  return { from, perPoint: houseRule({ id, kind, default: printed, source: 'rulebook', meaning }) };
}

export const COLONIAL_YIELDS = {
  food: yields(
    'food',
    100,
    'vitality',
    words('Food stored a turn for each point of a colony’s vitality.'),
  ),
  funds: yields(
    'funds',
    10,
    'wealth',
    words('Funds stored a turn for each point of a colony’s wealth.'),
  ),
  prosperity: yields(
    'prosperity',
    5,
    'culture',
    words('Prosperity stored a turn for each point of a colony’s culture.'),
  ),
};
type Stored = keyof typeof COLONIAL_YIELDS;
const STORED = Object.keys(COLONIAL_YIELDS) as Stored[];

export const tributePerControl = houseRule({
  id: `${TRIBUTE}.per-control`,
  kind: percent({ least: 0 }),
  default: 0.005,
  source: 'rulebook',
  meaning: words(
    'The share of a colony’s store that each point of control sends home in the fourth quarter.',
  ),
});

const sendsHome = phrase('{region} sends its tribute home: {tribute}.');

/** A whole amount, rounded down. */
interface Movement {
  readonly amount: number;
  readonly working: Text;
}

const NOTHING: Movement = { amount: 0, working: () => '0' };

function outputOf(world: World, realm: Realm, colony: Region, resource: Stored): Movement {
  const { from, perPoint } = COLONIAL_YIELDS[resource];
  const [points, name, rate] = [colony[from], DEVELOPMENTS[from], realm.rule(perPoint)];
  const base = sum('{points} [{name}] x {rate}', { points, name, rate });
  const good = resource === 'funds' ? specialtyOf(realm, colony) : undefined;
  if (!good) return { amount: exact(rate).times(points).floor(), working: base };
  const value = exact(good.value).plus(world.find(colonies, colony.region)?.addedValue ?? 0);
  const { specialty } = good;
  return {
    amount: value.plus(rate).times(points).floor(),
    working: sum('{base} + {value} [{specialty}] x {points}', { base, value, specialty, points }),
  };
}

function tributeOf(realm: Realm, colony: Region, stored: number): Movement {
  const [control, rate] = [realm.control(colony), realm.rule(tributePerControl)];
  if (!isYearEnd(realm) || control <= 0) return NOTHING;
  const terms = { stored, region: colony.region, control, name: MODIFIERS.control, rate };
  return {
    amount: exact(rate).times(control).atMost(1).times(stored).floor(),
    working: sum('{stored} [{region}] x {control} [{name}] x {rate:%}', terms),
  };
}

/** The turn's output comes into the store first, so the fourth quarter's is part of the tribute. */
function accountOf(world: World, realm: Realm, colony: Region) {
  if (isCutOff(realm, colony)) return [];
  return STORED.map((resource) => {
    const output = outputOf(world, realm, colony, resource);
    const held = world.find(colonies, colony.region)?.[resource] ?? 0;
    return { resource, output, tribute: tributeOf(realm, colony, held + output.amount) };
  });
}

/** The home end of the tribute. */
export const tributeIncome: Contributor = (realm, world) =>
  coloniesOf(realm)
    .flatMap((colony) => accountOf(world, realm, colony))
    .map(({ resource, tribute: { amount, working } }) => ({
      resource,
      rule: TRIBUTE,
      amount: exact(amount),
      working,
    }));

/** The colonies' end of it. It must follow `collectIncome`, which reads the stores unchanged. */
export function fillStores(turn: Turn): void {
  if (!turn.rule(SYSTEMS.colonies)) return;
  followOwners(turn);
  for (const realm of realms(turn)) {
    for (const colony of coloniesOf(realm)) fillStore(turn, realm, colony);
  }
}

function fillStore(turn: Turn, realm: Realm, colony: Region): void {
  const [store, account] = [storeIn(turn, colony), accountOf(turn, realm, colony)];
  for (const { resource, output, tribute } of account) {
    turn.add(colonies, store, resource, output.amount, { rule: COLONY, working: output.working });
    const { amount, working } = tribute;
    turn.add(colonies, store, resource, exact(amount).negated(), { rule: TRIBUTE, working });
  }
  const sent = account
    .filter(({ tribute }) => tribute.amount > 0)
    .map(({ resource, tribute }) => ({ target: resource, value: tribute.amount, percent: false }));
  if (sent.length === 0) return;
  turn.tell(TRIBUTE, sendsHome({ region: colony.region, tribute: inWords(sent) }), realm.audience);
}
