import { houseRule, order, percent, phrase, reject, Rejection } from '../../../engine';
import { slot, term, total, whole, words } from '../../../engine';
import type { Holdings } from '../../../engine';
import { realmNow } from '../shared/realm';
import { characters, isAlive, rulerOf, type Character } from '../tables/characters';
import { pay, priceRule } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { about, happens } from './luck';
import { pregnancies } from './pregnancies';
import { characterSlot, ownCharacter } from './slots';

const rule = 'empire/children';

interface Couple {
  readonly partner: Character;
  readonly mother: Character;
  readonly father: Character;
}

/** The suitor with the partner whom their own row names; failing that, one whose row names them. */
export function coupleOf(holdings: Holdings, suitor: Character): Couple | Rejection {
  const name = suitor.character;
  const living = holdings.own(characters).filter(isAlive);
  const partner =
    living.find(({ character }) => character === suitor.partner) ??
    living.find((each) => each.partner === name);
  if (!partner) return reject(noPartner({ name }));

  const grown = [suitor, partner].filter(({ role }) => role !== 'child');
  const mother = grown.find(({ sex }) => sex === 'female');
  const father = grown.find(({ sex }) => sex === 'male');
  if (!mother || !father) return reject(cannotConceive({ name, partner: partner.character }));
  return holdings.own(pregnancies).some((each) => each.mother === mother.character)
    ? reject(expecting({ mother: mother.character }))
    : { partner, mother, father };
}

export const court = order({
  rule,
  system: SYSTEMS.family,
  verb: term('court', { also: 'have a child' }),
  help: words('A character, or with no name the ruler, proposes a child to their spouse or lover.'),
  example: words('court'),
  slots: { character: slot.maybe(characterSlot()) },
  apply(turn, { character }, { side }) {
    const realm = realmNow(turn, side);
    const suitor =
      character === null
        ? (rulerOf(realm) ?? reject(noRuler))
        : ownCharacter(turn, side, character);
    if (suitor instanceof Rejection) return suitor;
    const couple = coupleOf(realm, suitor);
    if (couple instanceof Rejection) return couple;
    // She may have come from another court, which her child is still to join.
    const carried = turn.find(pregnancies, couple.mother.character);
    if (carried) return reject(expecting(carried));
    const cause = { rule, working: proposal({ name: suitor.character }) };
    const unpaid = pay(turn, realm.faction, turn.rule(CONCEPTION_RULES.price), cause);
    if (unpaid) return unpaid;

    const { mother, father } = couple;
    const partner = couple.partner.character;
    if (
      happens(
        turn,
        turn.rule(CONCEPTION_RULES.refusal),
        about(turn, couple.partner, rule, 'refusal'),
      )
    ) {
      return refused({ partner });
    }
    const bonuses = [mother.fertility, father.fertility, realm.rate('fertility')];
    const chance = total([turn.rule(CONCEPTION_RULES.chance), ...bonuses]).atLeast(0);
    if (!happens(turn, chance, about(turn, mother, rule, 'conception'))) {
      return noChild({ partner, chance });
    }
    const due = turn.turn + turn.rule(CONCEPTION_RULES.turns);
    const parents = { mother: mother.character, father: father.character };
    turn.insert(pregnancies, { ...parents, faction: side, due });
    return conceived({ ...parents, due });
  },
});

export const CONCEPTION_RULES = {
  price: priceRule(
    `${rule}.price`,
    { diplomatic: 25 },
    'rulebook',
    words('The price of proposing a child to a spouse or lover.'),
  ),
  refusal: houseRule({
    id: `${rule}.refusal`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.1,
    source: 'turnwright',
    meaning: words('The chance that a proposal to have a child is refused.'),
  }),
  chance: houseRule({
    id: `${rule}.conception`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.25,
    source: 'rulebook',
    meaning: words('The chance of conceiving, before fertility bonuses.'),
  }),
  turns: houseRule({
    id: `${rule}.turns`,
    kind: whole({ least: 1 }),
    default: 3,
    source: 'rulebook',
    meaning: words('The turns from conception to birth.'),
  }),
};

const noRuler = words('You have no ruler. Name the character who proposes.');
const noPartner = phrase(
  '{name} has no spouse or lover at your court. The GM enters one in the Characters tab.',
);
const cannotConceive = phrase(
  '{name} and {partner} cannot conceive: the Characters tab must show a grown man and woman.',
);
const expecting = phrase('{mother} is already expecting a child.');
const proposal = phrase('proposal by {name}');
const refused = phrase('{partner} refuses the proposal.');
const noChild = phrase('{partner} agrees, but no child comes of it. The chance was {chance:%}.');
const conceived = phrase('{mother} is expecting a child, due in turn {due}.');
