import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import * as starting from './house-rules';

export { demo } from './demo';
export { join } from './join';
export { leave } from './leave';
export { start } from './start';

export const founding: Chapter = {
  rules: {
    'empire/start': words(
      'Every faction starts with a like homeland, a court, four estates and the same stocks.',
      'Каждая держава начинает с равными землями, двором, четырьмя сословиями и одинаковыми запасами.',
      '모든 세력은 대등한 영토와 궁정, 네 계층, 같은 자원으로 시작합니다.',
      'Chaque faction débute avec un territoire égal, une cour, quatre ordres sociaux et les mêmes réserves.',
    ),
  },
  houseRules: Object.values(starting),
};
