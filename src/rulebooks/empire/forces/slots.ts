import { phrase, reject, slot, term, words, type Rejection, type World } from '../../../engine';
import { armies, type Army } from '../tables/armies';
import { SYSTEMS } from '../tables/systems';

export const FORCES = {
  land: term('army', 'армию', '군단', 'armée', 'an army, армия, войско, 군세, 군대'),
  naval: term('fleet', 'флот', '함대', 'flotte', 'a fleet'),
};

/** `army 2`. It may be left out by a faction that has only one. */
export const armySlot = () =>
  slot.maybe(
    slot.introduced(
      term('army', 'армия', '군세', 'armée', 'fleet, флот, 군단, 함대, flotte'),
      slot.count(words('N', 'N', 'N', 'N')),
      () => '1',
    ),
  );

const noSuchArmy = words(
  'You have no such army or fleet.',
  'Такой армии или флота у вас нет.',
  '그런 군세가 없습니다.',
  'Vous n’avez pas cette armée ou cette flotte.',
);
const whichArmy = phrase(
  'Say which one, as in “army {first}”. You have: {all}.',
  'Укажите, какая именно, например «армия {first}». У вас есть: {all}.',
  '“군세 {first}”처럼 번호를 적으세요. 보유 군세: {all}.',
  'Précisez laquelle, par exemple « armée {first} ». Vous avez : {all}.',
);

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
