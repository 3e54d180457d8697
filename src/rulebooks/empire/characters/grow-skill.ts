import { houseRule, inEveryLanguage, order, percent, phrase } from '../../../engine';
import { Rejection, words } from '../../../engine';
import { STATS } from '../tables/characters';
import { priceRule } from '../tables/prices';
import { about, happens } from './luck';
import { characterSlot, ownCharacter } from './slots';
import { alias, atCap, inVain, payToTry, raise, subjectSlot, train } from './training';

const rule = 'empire/grow-skill';

export const skillPrice = priceRule(
  `${rule}.price`,
  { prosperity: 150 },
  'rulebook',
  words(
    'The price of a try at +1 military, administration or diplomacy.',
    'Цена попытки поднять на 1 военное дело, управление или дипломатию.',
    '군사·행정·외교 +1 성장을 한 번 시도하는 비용.',
    'Le prix d’un essai pour +1 en militaire, administration ou diplomatie.',
  ),
);

const chanceFrom = phrase(
  'The chance that military, administration or diplomacy rises from {level}.',
  'Шанс поднять военное дело, управление или дипломатию с уровня {level}.',
  '군사·행정·외교가 {level}에서 한 단계 오를 확률.',
  'La chance que militaire, administration ou diplomatie dépasse {level}.',
);

/** From 1 to 5. */
export const skillChances = [0.35, 0.3, 0.25, 0.2, 0.15].map((chance, index) =>
  houseRule({
    id: `${rule}.chance-from-${index + 1}`,
    kind: percent({ least: 0, most: 1 }),
    default: chance,
    source: 'rulebook',
    meaning: inEveryLanguage(chanceFrom({ level: index + 1 })),
  }),
);

export const SKILLS = {
  military: alias(STATS.military, 'военному делу'),
  administrative: alias(STATS.administrative, 'administrative, admin, управлению'),
  diplomatic: alias(STATS.diplomatic, 'diplomatic, дипломатии'),
};

export const growSkill = order({
  rule,
  verb: train,
  help: words(
    'Tries for +1 military, administration or diplomacy. It is paid, win or lose.',
    'Попытка поднять на 1 военное дело, управление или дипломатию. Оплачивается при любом исходе.',
    '군사·행정·외교 중 하나의 +1 성장을 시도합니다. 실패해도 비용을 냅니다.',
    'Tente +1 en militaire, administration ou diplomatie. L’essai se paie, réussi ou non.',
  ),
  example: words(
    'train Aldric diplomacy',
    'обучить Альдрик дипломатия',
    '알드릭 외교 육성',
    'former Aldric diplomatie',
  ),
  slots: { character: characterSlot(), skill: subjectSlot(SKILLS) },
  apply(turn, { character, skill }, { side }) {
    const pupil = ownCharacter(turn, side, character);
    if (pupil instanceof Rejection) return pupil;
    const odds = skillChances[pupil[skill] - 1];
    if (!odds) return atCap(pupil, STATS[skill], skillChances.length + 1);
    const unpaid = payToTry(turn, pupil, turn.rule(skillPrice), rule, STATS[skill]);
    if (unpaid) return unpaid;

    const chance = turn.rule(odds);
    return happens(turn, chance, about(turn, pupil, rule, skill))
      ? raise(turn, pupil, skill, 1, rule)
      : inVain(pupil, STATS[skill], chance);
  },
});
