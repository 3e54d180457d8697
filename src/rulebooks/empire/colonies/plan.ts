/** The autopilot explores, makes room for settlers, saves up for them, and holds what they found. */
import { intent, type Intent, type Whim } from '../../../engine';
import { develop, priceToDevelop } from '../economy/develop';
import { maximumManpower } from '../economy/production';
import { dateOf } from '../realm/calendar';
import type { Price, Purse } from '../realm/prices';
import type { Realm } from '../realm/realm';
import { totalDevelopment } from '../realm/regions';
import { FIELDS, type Field, type Resource } from '../realm/stocks';
import { SYSTEMS } from '../realm/systems';
import { coloniesOf } from './colony';
import { pacifyColony, priceToPacify } from './control';
import { explore, priceToExplore } from './discovery';
import { emptyRegions, settle, settlersPrice } from './settlers';
import { expeditions, settlers } from './tables';

type Plan = (realm: Realm, purse: Purse, whim: Whim) => Intent[];

/** It sees to its home first. */
const FIRST_YEAR_ABROAD = 3;
const MOST_COLONIES = 2;
const WANTED_CONTROL = 40;
/** A realm whose maximum manpower is a smaller part of a party than this does not try. */
const WITHIN_REACH = 0.75;

/** Pays, or else keeps what there is of the price from the later chapters. */
function payOrSave(purse: Purse, due: Price): boolean {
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

const venture: Plan = (realm, purse, whim) => {
  const [empty, due] = [emptyRegions(realm), realm.rule(settlersPrice)];
  const [expedition] = realm.own(expeditions);
  const people = due.find(({ target }) => target === 'manpower')?.value ?? 0;
  const room = maximumManpower(realm);
  const content = coloniesOf(realm).length >= MOST_COLONIES || realm.own(settlers).length > 0;
  if (empty.length === 0 || content || room < people * WITHIN_REACH) return [];

  if (!expedition) {
    const ready = dateOf(realm).year >= FIRST_YEAR_ABROAD && realm.regions().length > 0;
    return ready && payOrSave(purse, priceToExplore(realm).due) ? [intent(explore, {})] : [];
  }
  if (room < people) return makeRoom(realm, purse, whim);
  return expedition.discovered && payOrSave(purse, due)
    ? [intent(settle, { region: whim.pick(empty) })]
    : [];
};

export const plan: Plan = (realm, purse, whim) =>
  realm.rule(SYSTEMS.colonies) ? [hold, venture].flatMap((each) => each(realm, purse, whim)) : [];
