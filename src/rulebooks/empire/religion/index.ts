import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { SYSTEMS } from '../tables/systems';
import { expel, expulsionPrice, expulsions, expulsionTurns } from './expulsions';
import { unityPerFaith } from './faith';
import { missionaries, missionaryStrength, preachingChance } from './missionaries';
import { planMissions, sendMissionary } from './missionaries';
import { revolt, revoltOutcome } from './revolt';

export const religion: Chapter = {
  rules: {
    'empire/religion': words(
      'Positive religious unity brings faith. Negative unity is that percent chance of a religious revolt.',
      'Положительное религиозное единство приносит веру. Отрицательное — это шанс религиозного восстания в процентах.',
      '종교통합도가 양수면 신앙을 생산하고, 음수면 그 수치%의 확률로 종교 봉기가 일어납니다.',
      'Une unité religieuse positive apporte la foi. Négative, c’est le pourcentage de risque d’une révolte religieuse.',
    ),
    'empire/missionaries': words(
      'A missionary may raise unity at home or among the same faith, or lower it in another. Faith expels intruders.',
      'Миссионер может поднять единство у себя и у единоверцев или снизить его у иноверцев. Чужих изгоняют за веру.',
      '선교사는 자세력이나 같은 종교에서는 종교통합도를 올리고, 이교에서는 낮춥니다. 신앙을 들여 추방할 수 있습니다.',
      'Un missionnaire peut accroître l’unité chez lui ou dans la même foi, et la réduire dans une autre. La foi permet d’expulser les intrus.',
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
