import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { SYSTEMS } from '../tables/systems';
import { expulsions } from './expulsion-table';
import { expel, expulsionPrice, expulsionTurns } from './expulsions';
import { unityPerFaith } from './faith';
import { missionaries, missionaryStrength, preachingChance, sendMissionary } from './missionaries';
import { planMissions } from './plan';
import { revolt, revoltOutcome } from './revolt';

export const religion: Chapter = {
  ruleTexts: {
    'empire/religion': words(
      'Positive religious unity brings faith. Negative unity is that percent chance of a religious revolt.',
    ),
    'empire/missionaries': words(
      'A missionary may raise unity at home or among the same faith, or lower it in another. Faith expels intruders.',
    ),
  },
  tables: [expulsions],
  houseRules: [
    unityPerFaith,
    revoltOutcome,
    missionaries.atStart,
    missionaryStrength,
    preachingChance,
    expulsionPrice,
    expulsionTurns,
  ],
  orders: [sendMissionary, expel],
  decisions: [revolt],
  plan: (realm, _, random) => (realm.rule(SYSTEMS.religion) ? planMissions(realm, random) : []),
};
