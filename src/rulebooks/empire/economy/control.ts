/** How a region's control is lost. */
import { between, diceKind, exact, houseRule, percent, phrase, sum, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { coloniesOf } from '../shared/colony';
import { drawFrom } from '../shared/lots';
import { isIdle } from '../shared/production';
import { realms, type Realm } from '../shared/realm';
import { regions, type Region } from '../tables/regions';

const CONTROL = 'empire/control';
const DECAY = 'empire/control-decay';

export const FULL_CONTROL = 100;

export function decayControl(turn: Turn): void {
  for (const realm of realms(turn)) decay(turn, realm);
}

function decay(turn: Turn, realm: Realm): void {
  const { side, audience } = realm;
  const land = realm.regions();
  const colonies = coloniesOf(realm);
  const chance = realm
    .rate('controlDecay')
    .plus(exact(turn.rule(decayPerRegion)).times(land.length))
    .plus(exact(turn.rule(decayPerColony)).times(colonies.length));
  const occasion = (...about: string[]) => ({ rule: DECAY, subject: [side, ...about], audience });
  if (!land[0] || !chance.above(0) || !turn.dice.chance(chance, occasion())) return;

  const region = drawFrom(turn, land, occasion('region')) ?? land[0];
  const wasIdle = isIdle(turn, realm.control(region));
  const { total, dice } = turn.dice.roll(turn.rule(decayLoss), occasion('loss'));
  const change = shiftControl(turn, region, -total, DECAY, dice);
  turn.tell(
    DECAY,
    controlChanged({ region: region.region, change, control: region.control }),
    audience,
  );
  if (!wasIdle && isIdle(turn, realm.control(region))) {
    turn.tell(CONTROL, fallsIdle({ region: region.region }), audience);
  }
}

/** Returns the change that the limits of control allowed. */
export function shiftControl(
  turn: Turn,
  region: Region,
  by: number,
  rule: string,
  dice: string,
): number {
  const change = Math.min(
    FULL_CONTROL - region.control,
    Math.max(-FULL_CONTROL - region.control, by),
  );
  const working = sum('{dice} = {rolled}', { dice, rolled: Math.abs(by) });
  turn.add(regions, region, 'control', change, { rule, working });
  return change;
}

export const decayPerRegion = houseRule({
  id: `${DECAY}.per-region`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'rulebook',
  meaning: words('What each region adds to the chance that one of them loses control.'),
});

export const decayPerColony = houseRule({
  id: `${DECAY}.per-colony`,
  kind: percent({ least: 0 }),
  default: 0.05,
  source: 'rulebook',
  meaning: words('What each colony adds to the chance that a region loses control.'),
});

export const decayLoss = houseRule({
  id: `${DECAY}.loss`,
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words('The control that the region loses.'),
});

export const controlChanged = phrase('{region}: control {change:+}, now {control}.');
const fallsIdle = phrase('{region} will produce nothing until it is pacified.');
