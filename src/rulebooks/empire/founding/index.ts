import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import * as starting from './house-rules';

export { demo } from './demo';
export { join } from './join';
export { leave } from './leave';
export { start } from './start';

export const founding: Chapter = {
  ruleTexts: {
    'empire/start': words(
      'Every faction starts with a like homeland, a court, four estates and the same stocks.',
    ),
  },
  houseRules: Object.values(starting),
};
