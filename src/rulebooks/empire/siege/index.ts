import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { cedeRegion } from './cede';
import { SIEGE, strengthPerLevel } from './fort';
import { plan } from './plan';
import { raid, RAID, RAID_RULES, raidFormula } from './raid';

export const siege: Chapter = {
  rules: {
    [SIEGE]: words(
      'An army in enemy land fights the garrison and the fort. If it wins it occupies the region, which then yields nothing.',
      'Армия на вражеской земле сражается с гарнизоном и крепостью. Победив, она оккупирует регион, и тот ничего не даёт.',
      '적지에 들어간 군단은 주둔군과 요새를 상대로 싸웁니다. 이기면 그 지역을 점령하며, 점령지는 산출이 없습니다.',
      'Une armée en terre ennemie affronte la garnison et le fort. Victorieuse, elle occupe la région, qui ne rapporte plus rien.',
    ),
    [RAID]: words(
      'A raid pits mobility against the garrison’s and the fort. It brings funds, food and manpower.',
      'Исход набега решают манёвр, гарнизон и крепость. Он приносит деньги, еду и людской резерв.',
      '약탈의 성패는 기동 차이와 요새로 정해지며, 성공하면 자금과 식량, 인력을 얻습니다.',
      'Un raid oppose la mobilité à celle de la garnison et au fort. Il rapporte fonds, vivres et hommes.',
    ),
  },
  houseRules: [strengthPerLevel, ...Object.values(RAID_RULES)],
  orders: [raid, cedeRegion],
  formulas: [raidFormula],
  plan,
};
