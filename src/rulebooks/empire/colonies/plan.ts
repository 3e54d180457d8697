/** The autopilot explores, makes room for settlers, saves up for them, and holds what they found. */
import { intent, type Intent } from '../../../engine';
import { develop, priceToDevelop } from '../economy/develop';
import { coloniesOf } from '../shared/colony';
import { maximumManpower } from '../shared/production';
import type { Realm } from '../shared/realm';
import { dateOf } from '../tables/calendar';
import { expeditions, settlers } from '../tables/colonies';
import { factions } from '../tables/factions';
import type { FactionPurse, Price } from '../tables/prices';
import { totalDevelopment } from '../tables/regions';
import { FIELDS, type Field, type Resource } from '../tables/stocks';
import { SYSTEMS } from '../tables/systems';
import { pacifyColony, priceToPacify } from './control';
import { explore, priceToExplore } from './discovery';
import { emptyRegions, settle, settlersPrice } from './settlers';

type Plan = (realm: Realm, purse: FactionPurse) => Intent[];

/** It sees to its home first. */
const FIRST_YEAR_ABROAD = 3;
const MOST_COLONIES = 2;
const WANTED_CONTROL = 40;
/** A realm whose maximum manpower is a smaller part of a party than this does not try. */
const WITHIN_REACH = 0.75;

/** Pays, or else keeps what there is of the price from the later chapters. */
function payOrSave(purse: FactionPurse, due: Price): boolean {
  if (purse.spend(due)) return true;
  purse.spend(
    due.map((part) => ({
      ...part,
      value: Math.min(part.value, purse.holds(part.target as Resource)),
    })),
  );
  return false;
}

const hold: Plan = (realm, purse) =>
  coloniesOf(realm).flatMap((colony) => {
    const [points] = (Object.keys(FIELDS) as Field[]).sort(
      (a, b) => purse.holds(b) - purse.holds(a),
    );
    const restless = Math.max(colony.control, realm.control(colony)) < WANTED_CONTROL;
    return points && restless && purse.spend(priceToPacify(realm, points))
      ? [intent(pacifyColony, { region: colony.region, points })]
      : [];
  });

const makeRoom: Plan = (realm, purse) => {
  const [poorest] = [...realm.regions()].sort((a, b) => totalDevelopment(a) - totalDevelopment(b));
  return poorest && payOrSave(purse, priceToDevelop(realm, poorest, 'vitality'))
    ? [intent(develop, { region: poorest.region, development: 'vitality' })]
    : [];
};

/** Rivals' parties are secret, so each faction has a shore of its own in mind, and few collide. */
function favouriteOf(realm: Realm, empty: readonly string[]): string | undefined {
  const rank = realm.all(factions).findIndex(({ faction }) => faction === realm.side);
  return empty[rank % empty.length];
}

const venture: Plan = (realm, purse) => {
  const [empty, due] = [emptyRegions(realm), realm.rule(settlersPrice)];
  const [expedition] = realm.own(expeditions);
  const people = due.find(({ target }) => target === 'manpower')?.value ?? 0;
  const room = maximumManpower(realm);
  const content = coloniesOf(realm).length >= MOST_COLONIES || realm.own(settlers).length > 0;
  const region = favouriteOf(realm, empty);
  if (region === undefined || content || room < people * WITHIN_REACH) return [];

  if (!expedition) {
    const ready = dateOf(realm).year >= FIRST_YEAR_ABROAD && realm.regions().length > 0;
    return ready && payOrSave(purse, priceToExplore(realm).due) ? [intent(explore, {})] : [];
  }
  if (room < people) return makeRoom(realm, purse);
  return expedition.discovered && payOrSave(purse, due) ? [intent(settle, { region })] : [];
};

export const plan: Plan = (realm, purse) =>
  realm.rule(SYSTEMS.colonies) ? [hold, venture].flatMap((each) => each(realm, purse)) : [];
