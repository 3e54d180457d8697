import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { cedeRegion } from './cede';
import { SIEGE, strengthPerLevel } from './fort';
import { plan } from './plan';
import { raid, RAID, RAID_RULES, raidFormula } from './raid';

export const siege: Chapter = {
  ruleTexts: {
    [SIEGE]: words(
      'An army in enemy land fights the garrison and the fort. If it wins it occupies the region, which then yields nothing.',
    ),
    [RAID]: words(
      'A raid pits mobility against the garrison’s and the fort. It brings funds, food and manpower.',
    ),
  },
  houseRules: [strengthPerLevel, ...Object.values(RAID_RULES)],
  orders: [raid, cedeRegion],
  formulas: [raidFormula],
  plan,
};
