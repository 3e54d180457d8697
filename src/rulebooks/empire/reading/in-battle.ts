/** Commands for a battle, in a player's words. */
import { amended, doubts, hasGroup, idiom, thingOf } from '../../../engine';
import type { Clause, Draft, Idiom, Mark, Slots } from '../../../engine';
import { cast, setDuels, setStance } from '../commands/orders';
import { march } from '../forces/march';
import { retreatNow, retreatUnder } from '../forces/retreat-orders';
import { battleRollIn } from '../lottery/battle-rolls';
import { reroll } from '../lottery/reroll';
import { battles } from '../tables/battles';
import { characters } from '../tables/characters';
import { regions } from '../tables/regions';

export const namesAnArmy = ({ marks }: Clause) =>
  marks.some((mark) => thingOf(mark, march.slots.army.family));

const namesACharacter = (mark: Mark) => thingOf(mark, characters.id) !== undefined;

const isInBattle = ({ view }: Pick<Clause, 'view'>) =>
  view.all(battles).some(({ attacker, defender }) => [attacker, defender].includes(view.side));

/** “The enemy retreats” tells the story, in the very words of an order. */
function unlessTheFoes<S extends Slots>(draft: Draft<S>, clause: Clause): Draft<S> {
  const mayBeTheirs = isInBattle(clause) && hasGroup(clause, 'foe');
  return mayBeTheirs ? amended(draft, {}, { doubt: doubts.severalMeanings }) : draft;
}

/** In “we accept the challenge”, the challenge is the foe's. */
function answeredChallenge({ marks }: Clause): Mark | undefined {
  const conductOf = (mark: Mark) => thingOf(mark, setDuels.slots.duels.family)?.value;
  const isAnswered = marks
    .map(conductOf)
    .some((conduct) => conduct === 'accept' || conduct === 'refuse');
  return isAnswered ? marks.find((mark) => conductOf(mark) === 'challenge') : undefined;
}

export const IN_BATTLE: readonly Idiom[] = [
  idiom(retreatUnder, {
    pin: ({ figure, lead }, { marks }) =>
      figure &&
      marks.some((mark) => mark.folded === lead && thingOf(mark, retreatUnder.slots.morale.family))
        ? 'morale'
        : undefined,
    // “If morale falls below 30” is the order itself, and no condition on it.
    revise: (draft, { marks }) => [
      amended(draft, {}, { marks: marks.filter(({ groups }) => groups.has('condition')) }),
    ],
  }),
  idiom(retreatNow, {
    ignores: (mark) =>
      mark.groups.has('all') ||
      (thingOf(mark, regions.id) !== undefined && !mark.relations.has('to')),
    revise(draft, clause) {
      const namesMorale = clause.marks.some((mark) => mark.figure && !draft.used.has(mark));
      return isInBattle(clause) && !namesMorale ? [unlessTheFoes(draft, clause)] : [];
    },
  }),
  idiom(setStance, {
    implied: ({ stance }, clause) =>
      stance !== null &&
      (namesAnArmy(clause) || isInBattle(clause) || clause.earlier.some(({ args }) => args.army)),
    revise: (draft, clause) => [unlessTheFoes(draft, clause)],
  }),
  idiom(cast, {
    implied: ({ spell }, clause) => spell !== null && (namesAnArmy(clause) || isInBattle(clause)),
    ignores: namesACharacter,
    revise: (draft, clause) => [unlessTheFoes(draft, clause)],
  }),
  idiom(setDuels, {
    implied: (_, clause) => isInBattle(clause) && answeredChallenge(clause) !== undefined,
    pin: (mark, clause) => (mark === answeredChallenge(clause) ? 'nowhere' : undefined),
    ignores: (mark) => mark.groups.has('all') || namesACharacter(mark),
    guess: () => ['challenge', 'accept', 'refuse'],
    revise(draft, clause) {
      const answered = isInBattle(clause) && answeredChallenge(clause);
      const whole = answered ? amended(draft, {}, { marks: [answered], gain: 1 }) : draft;
      return [unlessTheFoes(whole, clause)];
    },
  }),
  idiom(reroll, {
    mistrusts: ({ label }) => label !== null && !label.includes('/') && !battleRollIn(label),
    revise(draft, { marks }) {
      const [roll, other] = marks.filter(({ text }) => battleRollIn(text));
      if (!roll || other) return [draft];
      const places = marks.filter((mark) => thingOf(mark, regions.id));
      const label = [roll, ...places].map(({ text }) => text).join(' ');
      return [amended(draft, { label }, { marks: [roll, ...places], gain: 1 })];
    },
  }),
];
