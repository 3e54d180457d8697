import { between, diceKind, exact, houseRule, order, percent } from '../../../engine';
import { phrase, reject, Rejection, slot, term, words } from '../../../engine';
import type { Rules, Turn } from '../../../engine';
import { controlChanged, shiftControl } from '../economy/control';
import { pacify, pacifyFor, pacifyPrice } from '../economy/pacify';
import { ownColony } from '../shared/colony';
import type { Realm } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import type { Price } from '../tables/prices';
import { totalDevelopment, type Region } from '../tables/regions';
import type { Field } from '../tables/stocks';
import { SYSTEMS } from '../tables/systems';

const COLONY_CONTROL = 'empire/colony-control';

const POINTS = {
  military: term('military points', { also: 'military' }),
  administrative: term('administrative points', { also: 'administrative, admin, admin points' }),
  diplomatic: term('diplomatic points', { context: 'for a colony', also: 'diplomatic, diplomacy' }),
};

export function loseControl(turn: Turn, { side, audience }: Realm, colony: Region): void {
  const [rule, { region }] = [COLONY_CONTROL, colony];
  const chance = exact(turn.rule(slipPerDevelopment)).times(totalDevelopment(colony));
  const subject = [side, region];
  if (!chance.above(0) || !turn.dice.chance(chance, { rule, subject, audience })) return;
  const occasion = { rule, subject: [...subject, 'loss'], audience };
  const { total, dice } = turn.dice.roll(turn.rule(slipLoss), occasion);
  const change = shiftControl(turn, colony, -total, rule, dice);
  turn.tell(rule, controlChanged({ region, change, control: colony.control }), audience);
}

/** The usual price, with other points in place of the administrative ones. */
export function priceToPacify(rules: Rules, points: Field): Price {
  return rules
    .rule(pacifyPrice)
    .map((part) => (part.target === 'administrative' ? { ...part, target: points } : part));
}

export const pacifyColony = order({
  rule: COLONY_CONTROL,
  system: SYSTEMS.colonies,
  verb: pacify.verb,
  help: words('Raises a colony’s control by a roll, for the kind of monarch points that you name.'),
  example: words('pacify Cape Hope with military points'),
  slots: {
    region: regionSlot(),
    points: slot.keyword(POINTS, words('POINTS'), {
      after: ['with', 'за', 'avec'],
      endings: ['로', '으로'],
    }),
  },
  apply(turn, { region: name, points }, { side }) {
    const colony = ownColony(turn, side, name);
    if (!colony && points !== 'administrative') return reject(onlyColonies({ region: name }));
    const region = colony ?? ownRegion(turn, side, name);
    if (region instanceof Rejection) return region;
    return pacifyFor(turn, side, region, priceToPacify(turn, points));
  },
});

export const slipPerDevelopment = houseRule({
  id: `${COLONY_CONTROL}.per-development`,
  kind: percent({ least: 0 }),
  default: 0.01,
  source: 'rulebook',
  meaning: words('The chance a turn, for each point of development, that a colony loses control.'),
});

export const slipLoss = houseRule({
  id: `${COLONY_CONTROL}.loss`,
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words('The control that the colony loses.'),
});

const onlyColonies = phrase(
  '{region} is not one of your colonies, and only there can you choose the points.',
);
