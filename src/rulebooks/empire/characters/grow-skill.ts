import { houseRule, inEveryLanguage, order, percent } from '../../../engine';
import { phrase, Rejection, words } from '../../../engine';
import { STATS } from '../tables/characters';
import { priceRule } from '../tables/prices';
import { about, happens } from './luck';
import { characterSlot, ownCharacter } from './slots';
import { alias, atCap, inVain, payToTry, raise, subjectSlot, train } from './training';

const rule = 'empire/grow-skill';

const SKILLS = {
  military: alias(STATS.military, 'военному делу'),
  administrative: alias(STATS.administrative, 'administrative, admin, управлению'),
  diplomatic: alias(STATS.diplomatic, 'diplomatic, дипломатии'),
};

export const growSkill = order({
  rule,
  verb: train,
  help: words('Tries for +1 military, administration or diplomacy. It is paid, win or lose.'),
  example: words('train Aldric diplomacy'),
  slots: { character: characterSlot(), skill: subjectSlot(SKILLS) },
  apply(turn, { character, skill }, { side }) {
    const pupil = ownCharacter(turn, side, character);
    if (pupil instanceof Rejection) return pupil;
    const odds = skillChances[Math.max(pupil[skill], 1) - 1];
    if (!odds) return atCap(pupil, STATS[skill], skillChances.length + 1);
    const unpaid = payToTry(turn, pupil, turn.rule(skillPrice), rule, STATS[skill]);
    if (unpaid) return unpaid;

    const chance = turn.rule(odds);
    return happens(turn, chance, about(turn, pupil, rule, skill))
      ? raise(turn, pupil, skill, 1, rule)
      : inVain(pupil, STATS[skill], chance);
  },
});

export const skillPrice = priceRule(
  `${rule}.price`,
  { prosperity: 150 },
  'rulebook',
  words('The price of a try at +1 military, administration or diplomacy.'),
);

const chanceFrom = phrase(
  'The chance that military, administration or diplomacy rises from {level}.',
);

/** From 1 to 5. */
export const skillChances = [0.35, 0.3, 0.25, 0.2, 0.15].map((chance, index) =>
  houseRule({
    id: `${rule}.chance-from-${index + 1}`,
    kind: percent({ least: 0, most: 1 }),
    default: chance,
    source: 'rulebook',
    meaning: inEveryLanguage(chanceFrom({ level: index + 1 })),
  }),
);
