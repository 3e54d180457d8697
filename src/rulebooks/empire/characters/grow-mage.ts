import { exact, houseRule, inEveryLanguage, order, percent, phrase } from '../../../engine';
import { Rejection, words } from '../../../engine';
import { STATS } from '../tables/characters';
import { priceRule } from '../tables/prices';
import { about, happens } from './luck';
import { characterSlot, ownCharacter } from './slots';
import { alias, atCap, inVain, payToTry, raise, subjectSlot, train } from './training';

const rule = 'empire/grow-mage';

const priceOf = phrase('The price of a try at mage level {level}.');
const chanceOf = phrase('The chance of reaching mage level {level}, for each point of magic.');

function mageLevel(level: number, prosperity: number, perMagic: number) {
  const meaning = inEveryLanguage(priceOf({ level }));
  return {
    price: priceRule(`${rule}.price-${level}`, { prosperity }, 'rulebook', meaning),
    perMagic: houseRule({
      id: `${rule}.chance-${level}`,
      kind: percent({ least: 0, most: 1 }),
      default: perMagic,
      source: 'rulebook',
      meaning: inEveryLanguage(chanceOf({ level })),
    }),
  };
}

export const MAGE_LEVELS = [
  mageLevel(1, 200, 0.01),
  mageLevel(2, 250, 0.01),
  mageLevel(3, 500, 0.005),
];

export const growMage = order({
  rule,
  verb: train,
  help: words(
    'Tries for the next mage level, with a chance that grows with magic. It is paid, win or lose.',
  ),
  example: words('train Aldric mage level'),
  slots: {
    character: characterSlot(),
    level: subjectSlot({ mage: alias(STATS.mage, 'mage, 마법사, 마법사레벨') }),
  },
  apply(turn, { character }, { side }) {
    const pupil = ownCharacter(turn, side, character);
    if (pupil instanceof Rejection) return pupil;
    const next = MAGE_LEVELS[pupil.mage];
    if (!next) return atCap(pupil, STATS.mage, MAGE_LEVELS.length);
    const unpaid = payToTry(turn, pupil, turn.rule(next.price), rule, STATS.mage);
    if (unpaid) return unpaid;

    const chance = exact(pupil.magic).times(turn.rule(next.perMagic));
    return happens(turn, chance, about(turn, pupil, rule))
      ? raise(turn, pupil, 'mage', 1, rule)
      : inVain(pupil, STATS.mage, chance);
  },
});
