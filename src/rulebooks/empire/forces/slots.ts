import { phrase, reject, slot, term, words, type Rejection, type World } from '../../../engine';
import { armies, type Army } from '../tables/armies';
import { SYSTEMS } from '../tables/systems';

export const FORCES = {
  land: term('army', { context: 'to muster', also: 'an army' }),
  naval: term('fleet', { also: 'a fleet' }),
};

/** `army 2`. It may be left out by a faction that has only one. */
export const armySlot = () =>
  slot.maybe(
    slot.introduced(
      term('army', { context: 'army or fleet', also: 'fleet' }),
      slot.count(words('N')),
      () => '1',
    ),
  );

const noSuchArmy = words('You have no such army or fleet.');
const whichArmy = phrase('Say which one, as in “army {first}”. You have: {all}.');

/** The army that an order means, among those that `suit` it. */
export function ownArmy(
  world: World,
  side: string,
  number: number | null,
  suit: (army: Army) => boolean = ({ garrison }) => !garrison,
): Army | Rejection {
  const meant = world
    .where(armies, 'faction', side)
    .filter(({ service }) => number !== null || service === 'land' || world.rule(SYSTEMS.navy))
    .filter((each) => suit(each) && (number ?? each.army) === each.army);
  const [first] = meant;
  if (!first) return reject(noSuchArmy);
  if (meant.length === 1) return first;
  return reject(whichArmy({ first: first.army, all: meant.map(({ army }) => army).join(', ') }));
}
