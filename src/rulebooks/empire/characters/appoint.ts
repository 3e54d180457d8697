import { holdingsOf, houseRule, order, phrase, reject } from '../../../engine';
import { Rejection, slot, term, whole, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { advisersOf } from '../shared/advisers';
import { canAdvise, characters, type Character } from '../tables/characters';
import { factions } from '../tables/factions';
import { offices } from '../tables/offices';
import { inWords, pay } from '../tables/prices';
import { bringIn } from './newcomer';
import { characterSlot, ownCharacter } from './slots';

const rule = 'empire/characters';

export const mostAdvisers = houseRule({
  id: 'empire/characters.advisers',
  kind: whole({ least: 0 }),
  default: 3,
  source: 'turnwright',
  meaning: words('How many advisers a faction may have at once.'),
});

const cannotAdvise = phrase('{name} cannot hold an office: rulers and children do not.');
const officeIsHeld = phrase('{name} is already your {office}.');
const councilIsFull = phrase(
  'You may have no more advisers than {most}. Appoint one of them to this office instead.',
);
const appointment = phrase('appointment: {office}');
const appointed = phrase('{name} becomes your {office}. Paid: {cost}.');

export const appoint = order({
  rule,
  verb: term('appoint', { also: 'hire' }),
  help: words(
    'Puts a character in an office of the Advisers tab, at its cost. With no name, a newcomer takes it.',
  ),
  example: words('appoint Treasurer'),
  slots: {
    character: slot.maybe(characterSlot()),
    office: slot.named(offices, words('OFFICE'), {
      after: ['as', 'to', 'на', 'comme'],
      endings: ['로', '으로', '에'],
    }),
  },
  apply(turn, { character, office }, { side }) {
    const chosen = character === null ? null : ownCharacter(turn, side, character);
    if (chosen instanceof Rejection) return chosen;
    if (chosen && !canAdvise(chosen)) return reject(cannotAdvise({ name: chosen.character }));

    const council = advisersOf(holdingsOf(turn, side));
    const holder = council.find((adviser) => adviser.office === office);
    if (holder) return reject(officeIsHeld({ name: holder.character, office }));
    const most = turn.rule(mostAdvisers);
    if (!chosen?.office && council.length >= most) return reject(councilIsFull({ most }));

    const { cost } = turn.get(offices, office);
    const cause = { rule, working: appointment({ office }) };
    const unpaid = pay(turn, turn.get(factions, side), cost, cause);
    if (unpaid) return unpaid;
    const adviser = chosen ?? hire(turn, side, office);
    turn.set(characters, adviser, { office });
    return appointed({ name: adviser.character, office, cost: cost.length ? inWords(cost) : 0 });
  },
});

const ORDINARY = { military: 2, administrative: 2, diplomatic: 2, martial: 20, magic: 20, mage: 0 };

function hire(turn: Turn, faction: string, office: string): Character {
  const sex = turn.where(characters, 'faction', faction).length % 2 ? 'male' : 'female';
  const cause = { rule, working: appointment({ office }) };
  return bringIn(turn, { faction, sex, role: 'courtier', stats: ORDINARY }, cause);
}
