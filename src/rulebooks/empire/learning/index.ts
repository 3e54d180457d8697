import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { ideaGroups, ideas, ideasOwned } from '../tables/ideas';
import { technologies } from '../tables/technologies';
import {
  adoptIdea,
  costStep,
  groupsAtFirst,
  ideaCostFormula,
  mostGroups,
  planIdeas,
} from './ideas';
import { planResearch, research } from './research';

export const learning: Chapter = {
  rules: {
    'empire/military-tech': words(
      'Each military level raises the supply limit and morale, and cuts upkeep. Levels 5 and 10 each allow one more army.',
      'Каждый военный уровень повышает предел снабжения и боевой дух и снижает содержание войск. Уровни 5 и 10 дают ещё по одной армии.',
      '군사기술 1레벨마다 보급한계와 최대사기가 오르고 군사유지비가 줄어듭니다. 5, 10레벨에 군세한도가 1씩 늘어납니다.',
      'Chaque niveau militaire relève la limite de ravitaillement et le moral, et réduit l’entretien. Les niveaux 5 et 10 permettent chacun une armée de plus.',
    ),
    'empire/administrative-tech': words(
      'Each administrative level steadies control and weakens the estates. Every second opens an idea group; levels 5 and 10 each add a missionary.',
      'Каждый административный уровень укрепляет контроль и ослабляет сословия. Каждый второй открывает группу идей; уровни 5 и 10 дают по миссионеру.',
      '행정기술 1레벨마다 통제율이 안정되고 계층 영향력이 줄어듭니다. 2레벨마다 상위이념을 개방하고, 5, 10레벨에 선교사를 1명씩 얻습니다.',
      'Chaque niveau administratif affermit le contrôle et affaiblit les ordres sociaux. Un sur deux ouvre un groupe d’idées ; les niveaux 5 et 10 ajoutent chacun un missionnaire.',
    ),
    'empire/diplomatic-tech': words(
      'Each diplomatic level improves diplomats, spies and mercantilism. Every second adds a merchant; levels 5 and 10 each add a diplomat and a spy.',
      'Каждый дипломатический уровень усиливает дипломатов, шпионов и меркантилизм. Каждый второй даёт торговца; уровни 5 и 10 — по дипломату и шпиону.',
      '외교기술 1레벨마다 외교관, 첩보원, 중상주의가 강해집니다. 2레벨마다 상인을, 5, 10레벨에 외교관과 첩보원을 1명씩 얻습니다.',
      'Chaque niveau diplomatique renforce diplomates, espions et mercantilisme. Un sur deux ajoute un marchand ; les niveaux 5 et 10, un diplomate et un espion.',
    ),
    'empire/ideas': words(
      'A group’s first idea is free, and each costs more than the last, in its monarch points, prosperity or any mix.',
      'Первая идея группы бесплатна, каждая следующая дороже. Платят очками правителя, процветанием или тем и другим.',
      '첫 하위이념은 무료이고 갈수록 비싸집니다. 해당 군주포인트나 번영으로, 또는 둘을 섞어서 냅니다.',
      'La première idée d’un groupe est gratuite, et chacune coûte plus que la précédente, en points de souverain, en prospérité ou les deux.',
    ),
  },
  tables: [ideasOwned, technologies, ideaGroups, ideas],
  houseRules: [costStep, groupsAtFirst, mostGroups],
  orders: [...Object.values(research), adoptIdea],
  formulas: [ideaCostFormula],
  plan: (realm, purse, random) => [
    ...planResearch(realm, purse, random),
    ...planIdeas(realm, purse, random),
  ],
};
