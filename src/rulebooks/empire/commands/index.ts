import { words } from '../../../engine';
import { commandersFate, woundTakes } from '../forces/commander';
import type { Chapter } from '../shared/chapter';
import { spells, stances } from '../tables/commands';
import { DISPEL_RULES, dispelFormula } from './dispel';
import { DUEL_RULES } from './duel';
import { duelFormula } from './duel-odds';
import { powerPerMartial } from './heroics';
import { cast, setDuels, setStance } from './orders';
import { planCommands } from './plan';
import { tacticPerMilitary } from './tactics';

export const commands: Chapter = {
  rules: {
    'empire/commands': words(
      'In each round a side takes a stance or casts a spell. Each of its commander’s tactics fires at 5% per point of military.',
      'В каждом раунде сторона держит строй или творит заклинание. Каждая тактика полководца срабатывает с шансом 5% за очко военного дела.',
      '전투턴마다 태세를 취하거나 주문을 씁니다. 지휘관의 전술은 각각 군사 1당 5% 확률로 발동합니다.',
      'À chaque round, un camp prend une posture ou lance un sort. Chaque tactique du commandant se déclenche à 5 % par point en militaire.',
    ),
    'empire/heroics': words(
      'A commander’s heroic feat fires at martial%, and adds power. Never at sea, nor for besiegers.',
      'Подвиг полководца прибавляет мощь; его шанс в процентах равен доблести. В море и у осаждающих подвигов нет.',
      '지휘관의 무쌍은 무력% 확률로 발동해 전력을 더합니다. 해전과 공성 측에서는 발동하지 않습니다.',
      'L’exploit d’un commandant survient à prouesse %, et ajoute de la puissance. Jamais en mer, ni pour les assiégeants.',
    ),
    'empire/duel': words(
      'After a feat, its hero may challenge a greater foe to five rounds. Refusing costs 25 morale and 15% power.',
      'После подвига герой может вызвать более сильного врага на пять схваток. Отказ стоит 25 боевого духа и 15% мощи.',
      '무쌍을 발동한 지휘관은 더 강한 적에게 5라운드 일기토를 신청할 수 있습니다. 거절하면 사기 25와 총전력 15%를 잃습니다.',
      'Après un exploit, son héros peut défier un ennemi plus fort en cinq passes. Refuser coûte 25 de moral et 15 % de puissance.',
    ),
    'empire/dispel': words(
      'A dispel succeeds at 50%, plus the difference in magic, plus 15% for each mage level of difference.',
      'Шанс развеять заклинание — 50% плюс разница в магии и по 15% за каждый уровень разницы между магами.',
      '디스펠 성공률은 50%에 마력 차이와 마법사 레벨 차이 1당 15%를 더한 값입니다.',
      'Une dissipation réussit à 50 %, plus l’écart de magie, plus 15 % par niveau de mage d’écart.',
    ),
  },
  tables: [stances, spells],
  houseRules: [
    tacticPerMilitary,
    powerPerMartial,
    ...Object.values(DUEL_RULES),
    woundTakes,
    ...Object.values(DISPEL_RULES),
  ],
  orders: [setStance, cast, setDuels],
  decisions: [commandersFate],
  formulas: [dispelFormula, duelFormula],
  plan: planCommands,
};
