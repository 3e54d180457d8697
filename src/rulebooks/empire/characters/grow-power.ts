import { between, clamp, diceKind, houseRule, order } from '../../../engine';
import { percent, Rejection, whole, words } from '../../../engine';
import { STATS, USUAL_POWER } from '../tables/characters';
import { priceRule } from '../tables/prices';
import { about, happens } from './luck';
import { characterSlot, ownCharacter } from './slots';
import { alias, atCap, inVain, payToTry, raise, subjectSlot, train } from './training';

const rule = 'empire/grow-power';
const CAP = USUAL_POWER.most;

const POWERS = {
  martial: alias(STATS.martial, 'доблести'),
  magic: alias(STATS.magic, 'магии'),
};

export const growPower = order({
  rule,
  verb: train,
  help: words('Adds a roll to martial or magic, up to 100. It is paid, win or lose.'),
  example: words('train Aldric martial'),
  slots: { character: characterSlot(), power: subjectSlot(POWERS) },
  apply(turn, { character, power }, { side }) {
    const pupil = ownCharacter(turn, side, character);
    if (pupil instanceof Rejection) return pupil;
    if (pupil[power] >= CAP) return atCap(pupil, STATS[power], CAP);
    const unpaid = payToTry(turn, pupil, turn.rule(POWER_RULES.price), rule, STATS[power]);
    if (unpaid) return unpaid;

    const isHard = pupil[power] >= turn.rule(POWER_RULES.hardFrom);
    const chance = isHard ? turn.rule(POWER_RULES.chance) : 1;
    if (!happens(turn, chance, about(turn, pupil, rule, power))) {
      return inVain(pupil, STATS[power], chance);
    }
    const { total } = turn.dice.roll(
      turn.rule(POWER_RULES.gain),
      about(turn, pupil, rule, power, 'gain'),
    );
    return raise(turn, pupil, power, clamp(total, 0, CAP - pupil[power]), rule);
  },
});

export const POWER_RULES = {
  price: priceRule(
    `${rule}.price`,
    { prosperity: 100 },
    'rulebook',
    words('The price of a try at more martial or magic.'),
  ),
  gain: houseRule({
    id: `${rule}.gain`,
    kind: diceKind(),
    default: between(0, 5),
    source: 'rulebook',
    meaning: words('What training adds to martial or magic.'),
  }),
  hardFrom: houseRule({
    id: `${rule}.hard-from`,
    kind: whole({ least: 1 }),
    default: 70,
    source: 'rulebook',
    meaning: words('From this martial or magic, training must first pass a roll.'),
  }),
  chance: houseRule({
    id: `${rule}.chance`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.5,
    source: 'rulebook',
    meaning: words('The chance of passing that roll, for high martial or magic.'),
  }),
};
