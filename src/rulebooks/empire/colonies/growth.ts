import { exact, houseRule, number, percent, phrase, sum, words } from '../../../engine';
import type { HouseRule, Turn } from '../../../engine';
import { specialtyOf, storeIn } from '../shared/colony';
import type { Realm } from '../shared/realm';
import { colonies } from '../tables/colonies';
import { regions, type Region } from '../tables/regions';
import { DEVELOPMENTS, type Development } from '../tables/stocks';

const GROWTH = 'empire/colony-growth';

export function grow(turn: Turn, realm: Realm, colony: Region): void {
  const [{ side, audience }, { region }] = [realm, colony];
  const occasion = (about: string) => ({ rule: GROWTH, subject: [side, region, about], audience });
  const luck = (from: Development, perPoint: HouseRule<number>) => {
    const [points, name, rate] = [colony[from], DEVELOPMENTS[from], turn.rule(perPoint)];
    const chance = exact(rate).times(points);
    if (!chance.above(0) || !turn.dice.chance(chance, occasion(from))) return undefined;
    return { rule: GROWTH, working: sum('{points} [{name}] x {rate:%}', { points, name, rate }) };
  };
  // Both are rolled first, so that new wealth does not better this turn's chance.
  const good = specialtyOf(realm, colony);
  const developed = luck('vitality', growthPerVitality);
  const enriched = good && luck('wealth', growthPerWealth);

  if (developed) {
    const drawn = turn.dice.draw(Object.keys(DEVELOPMENTS) as Development[], occasion('which'));
    turn.add(regions, colony, drawn, 1, developed);
    const told = grows({ region, what: DEVELOPMENTS[drawn], gain: 1, now: colony[drawn] });
    turn.tell(GROWTH, told, audience);
  }
  if (good && enriched) {
    const [store, gain] = [storeIn(turn, colony), turn.rule(valueGain)];
    turn.add(colonies, store, 'addedValue', gain, enriched);
    const now = exact(good.value).plus(store.addedValue);
    turn.tell(GROWTH, grows({ region, what: good.specialty, gain, now }), audience);
  }
}

export const growthPerVitality = houseRule({
  id: `${GROWTH}.per-vitality`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'rulebook',
  meaning: words(
    'The chance a turn, for each point of vitality, that a colony gains a point of development.',
  ),
});

export const growthPerWealth = houseRule({
  id: `${GROWTH}.per-wealth`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'rulebook',
  meaning: words(
    'The chance a turn, for each point of wealth, that a colony’s specialty gains in value.',
  ),
});

export const valueGain = houseRule({
  id: `${GROWTH}.value`,
  kind: number({ least: 0 }),
  default: 0.2,
  source: 'rulebook',
  meaning: words('The value that the specialty then gains.'),
});

const grows = phrase('{region} grows: {what} {gain:+}, now {now}.');
