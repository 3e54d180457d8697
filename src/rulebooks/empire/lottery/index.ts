import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { drawLottery, firstPost, jackpot, jackpotPrize } from './draw';
import { lotteryPosts } from './entries';
import { reroll } from './reroll';

export const lottery: Chapter = {
  ruleTexts: {
    'empire/lottery': words(
      'A thread’s last posts each roll 10 to 99. The exact number is the jackpot; one entry with its tens and another with its units win a reroll ticket.',
    ),
    'empire/reroll': words(
      'A ticket rerolls one named roll. The second result counts, and both are logged.',
    ),
  },
  tables: [lotteryPosts],
  houseRules: [firstPost, jackpotPrize],
  orders: [reroll],
  decisions: [jackpot],
  menuCommands: [drawLottery],
};
