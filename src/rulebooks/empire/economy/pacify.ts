/** Winning back a region's control. */
import { between, diceKind, houseRule, only, order } from '../../../engine';
import { phrase, reject, Rejection, term, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { ownColony } from '../shared/colony';
import { ownRegion, regionSlot } from '../shared/slots';
import { factions } from '../tables/factions';
import { inWords, pay, priceRule, type Price } from '../tables/prices';
import type { Region } from '../tables/regions';
import { FULL_CONTROL, shiftControl } from './control';

const PACIFY = 'empire/pacify';

export const pacify = order({
  rule: PACIFY,
  verb: term('pacify'),
  help: words('Spends administrative points to raise a region’s control by a roll.'),
  example: words('pacify Stonehaven'),
  slots: { region: regionSlot() },
  apply(turn, { region: name }, { side }) {
    const region = ownColony(turn, side, name) ?? ownRegion(turn, side, name);
    if (region instanceof Rejection) return region;
    return pacifyFor(turn, side, region, turn.rule(pacifyPrice));
  },
});

export function pacifyFor(
  turn: Turn,
  side: string,
  region: Region,
  price: Price,
): Text | Rejection {
  const name = region.region;
  if (region.control >= FULL_CONTROL) return reject(alreadyCalm({ region: name }));
  const refusal = pay(turn, turn.get(factions, side), price, {
    rule: PACIFY,
    working: () => name,
  });
  if (refusal) return refusal;
  const occasion = { rule: PACIFY, subject: [side, name], audience: only(side) };
  const { total, dice } = turn.dice.roll(turn.rule(pacifyGain), occasion);
  const change = shiftControl(turn, region, total, PACIFY, dice);
  return pacified({ region: name, change, control: region.control, price: inWords(price) });
}

export const pacifyPrice = priceRule(
  `${PACIFY}.price`,
  { administrative: 50 },
  'rulebook',
  words('The price of pacifying a region.'),
);

export const pacifyGain = houseRule({
  id: `${PACIFY}.gain`,
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words('The control that a pacified region gains.'),
});

const pacified = phrase('{region}: control {change:+}, now {control}, for {price}.');
const alreadyCalm = phrase('{region} is already under full control.');
