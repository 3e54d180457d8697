import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { ideaGroups, ideas, ideasOwned } from '../tables/ideas';
import { technologies } from '../tables/technologies';
import { adoptIdea, costStep, groupsAtFirst, ideaCostFormula, mostGroups } from './ideas';
import { planIdeas, planResearch } from './plan';
import { research } from './research';

export const learning: Chapter = {
  ruleTexts: {
    'empire/military-tech': words(
      'Each military level raises the supply limit and morale, and cuts upkeep. Levels 5 and 10 each allow one more army.',
    ),
    'empire/administrative-tech': words(
      'Each administrative level steadies control and weakens the estates. Every second opens an idea group; levels 5 and 10 each add a missionary.',
    ),
    'empire/diplomatic-tech': words(
      'Each diplomatic level improves diplomats, spies and mercantilism. Every second adds a merchant; levels 5 and 10 each add a diplomat and a spy.',
    ),
    'empire/ideas': words(
      'A group’s first idea is free, and each costs more than the last, in its monarch points, prosperity or any mix.',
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
