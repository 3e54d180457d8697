import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { offices } from '../tables/offices';
import { tactics } from '../tables/tactics';
import { appoint, mostAdvisers } from './appoint';
import { mothersFate, motherSurvives } from './birth';
import { checkCharacters } from './check';
import { CONCEPTION_RULES, court } from './conception';
import { growMage, MAGE_LEVELS } from './grow-mage';
import { growPower, POWER_RULES } from './grow-power';
import { growSkill, skillChances, skillPrice } from './grow-skill';
import { growTactic, LESSONS, pickTactic } from './grow-tactic';
import { planCourt } from './plan';
import { pregnancies } from './pregnancies';

export const characters: Chapter = {
  ruleTexts: {
    'empire/characters': words(
      'A character has six stats and up to 4 tactics. A faction has one ruler, and advisers whose offices give bonuses.',
    ),
    'empire/children': words(
      'A proposal to a spouse or lover may be refused. Conception is 25% plus fertility, and the birth is rolled 3 turns later.',
    ),
    'empire/grow-skill': words(
      'Prosperity buys a try at +1 military, administration or diplomacy: 35% from 1, down to 15% from 5.',
    ),
    'empire/grow-power': words(
      'Prosperity adds 0 to 5 martial or magic, up to 100. From 70 it must first pass 50%.',
    ),
    'empire/grow-mage': words(
      'Prosperity buys a try at the next mage level, at magic%; for level 3, at half of that.',
    ),
    'empire/grow-tactic': words(
      'Prosperity and military points buy a try at a tactic: 10% per point of military, or 5% for the third and fourth. The GM picks it.',
    ),
  },
  tables: [pregnancies, offices, tactics],
  houseRules: [
    mostAdvisers,
    ...Object.values(CONCEPTION_RULES),
    motherSurvives,
    skillPrice,
    ...skillChances,
    ...Object.values(POWER_RULES),
    ...MAGE_LEVELS.flatMap(({ price, perMagic }) => [price, perMagic]),
    ...LESSONS.flatMap(({ price, perMilitary }) => [price, perMilitary]),
  ],
  orders: [appoint, court, growSkill, growPower, growMage, growTactic],
  decisions: [mothersFate, pickTactic],
  check: checkCharacters,
  plan: planCourt,
};
