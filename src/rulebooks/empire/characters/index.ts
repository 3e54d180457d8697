import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { offices } from '../tables/offices';
import { tactics } from '../tables/tactics';
import { appoint, mostAdvisers } from './appoint';
import { mothersFate, motherSurvives } from './birth';
import { checkCharacters } from './check';
import { CONCEPTION_RULES, court } from './conception';
import { growMage, MAGE_LEVELS } from './grow-mage';
import { growPower, POWER_RULES } from './grow-power';
import { growSkill, skillChances, skillPrice } from './grow-skill';
import { growTactic, LESSONS, pickTactic } from './grow-tactic';
import { planCourt } from './plan';
import { pregnancies } from './pregnancies';

export const characters: Chapter = {
  rules: {
    'empire/characters': words(
      'A character has six stats and up to 4 tactics. A faction has one ruler, and advisers whose offices give bonuses.',
      'У персонажа шесть характеристик и до 4 тактик. У державы один правитель и советники, чьи должности дают бонусы.',
      '인물은 능력치 여섯 가지와 최대 4개의 전술을 가집니다. 세력에는 군주 한 명과, 직책에 따라 보너스를 주는 조언가가 있습니다.',
      'Un personnage a six talents et jusqu’à 4 tactiques. Une faction a un souverain, et des conseillers dont les charges donnent des bonus.',
    ),
    'empire/children': words(
      'A proposal to a spouse or lover may be refused. Conception is 25% plus fertility, and the birth is rolled 3 turns later.',
      'На предложение завести ребёнка могут ответить отказом. Шанс зачатия — 25% плюс плодовитость; роды разыгрываются через 3 хода.',
      '배우자나 연인에게 한 제안은 거절될 수 있습니다. 임신 확률은 25%에 생식 보너스를 더한 값이며, 3턴 뒤 출산 판정을 합니다.',
      'Un conjoint ou un amant peut refuser. La conception est à 25 % plus la fertilité, et la naissance se tire 3 tours plus tard.',
    ),
    'empire/grow-skill': words(
      'Prosperity buys a try at +1 military, administration or diplomacy: 35% from 1, down to 15% from 5.',
      'За процветание можно попытаться поднять на 1 военное дело, управление или дипломатию: от 35% с 1 до 15% с 5.',
      '번영을 들여 군사·행정·외교 +1 성장을 시도합니다. 성공률은 1에서 35%, 5에서 15%입니다.',
      'La prospérité paie un essai pour +1 en militaire, administration ou diplomatie : de 35 % à 1 jusqu’à 15 % à 5.',
    ),
    'empire/grow-power': words(
      'Prosperity adds 0 to 5 martial or magic, up to 100. From 70 it must first pass 50%.',
      'Процветание прибавляет от 0 до 5 доблести или магии, до 100. С 70 сначала нужен успех при шансе 50%.',
      '번영을 들여 무력이나 마력을 0~5 올립니다(최대 100). 70부터는 먼저 50% 판정을 통과해야 합니다.',
      'La prospérité ajoute 0 à 5 de prouesse ou de magie, jusqu’à 100. Dès 70, il faut d’abord réussir 50 %.',
    ),
    'empire/grow-mage': words(
      'Prosperity buys a try at the next mage level, at magic%; for level 3, at half of that.',
      'За процветание можно попытаться получить уровень мага. Шанс в процентах равен магии, для уровня 3 — её половине.',
      '번영을 들여 다음 마법사 레벨에 도전합니다. 성공률은 마력%이며, 3레벨은 그 절반입니다.',
      'La prospérité paie un essai pour le niveau de mage suivant, à magie % ; pour le niveau 3, à la moitié.',
    ),
    'empire/grow-tactic': words(
      'Prosperity and military points buy a try at a tactic: 10% per point of military, or 5% for the third and fourth. The GM picks it.',
      'За процветание и военные очки можно попытаться выучить тактику: 10% за очко военного дела, для третьей и четвёртой — 5%. Выбирает её ГМ.',
      '번영과 군사력을 들여 전술 습득을 시도합니다. 성공률은 군사 1당 10%, 셋째와 넷째는 5%이며 전술은 GM이 정합니다.',
      'Prospérité et points militaires paient un essai de tactique : 10 % par point en militaire, 5 % pour les troisième et quatrième. Le MJ la choisit.',
    ),
  },
  tables: [pregnancies, offices, tactics],
  houseRules: [
    mostAdvisers,
    ...Object.values(CONCEPTION_RULES),
    motherSurvives,
    skillPrice,
    ...skillChances,
    ...Object.values(POWER_RULES),
    ...MAGE_LEVELS.flatMap(({ price, perMagic }) => [price, perMagic]),
    ...LESSONS.flatMap(({ price, perMilitary }) => [price, perMilitary]),
  ],
  orders: [appoint, court, growSkill, growPower, growMage, growTactic],
  decisions: [mothersFate, pickTactic],
  check: checkCharacters,
  plan: planCourt,
};
