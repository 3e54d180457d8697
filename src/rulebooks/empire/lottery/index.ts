import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { drawLottery, firstPost, jackpot, jackpotPrize } from './draw';
import { lotteryPosts } from './entries';
import { reroll } from './reroll';

export const lottery: Chapter = {
  rules: {
    'empire/lottery': words(
      'A thread’s last posts each roll 10 to 99. The exact number is the jackpot; one entry with its tens and another with its units win a reroll ticket.',
      'В последних постах треда бросают от 10 до 99. Точное совпадение — джекпот; одна заявка с теми же десятками и другая с теми же единицами дают билет на переброс.',
      '어장의 마지막 레스들이 10~99를 굴립니다. 정확히 맞히면 잭팟, 십의 자리와 일의 자리를 서로 다른 응모가 맞히면 리롤권입니다.',
      'Les derniers messages d’un fil lancent de 10 à 99. Le numéro exact fait le gros lot ; une participation avec ses dizaines et une autre avec ses unités valent un ticket de relance.',
    ),
    'empire/reroll': words(
      'A ticket rerolls one named roll. The second result counts, and both are logged.',
      'Билет позволяет перебросить один названный бросок. Считается второй результат, записываются оба.',
      '리롤권 한 장으로 지정한 굴림 하나를 다시 굴립니다. 두 번째 결과를 쓰며 둘 다 기록됩니다.',
      'Un ticket relance un jet désigné. Le second résultat compte, et les deux sont consignés.',
    ),
  },
  tables: [lotteryPosts],
  houseRules: [firstPost, jackpotPrize],
  orders: [reroll],
  decisions: [jackpot],
  menuCommands: [drawLottery],
};
