/** The advisers' offices, and what their holders give. */
import { effectOf, table, term, words, type Term, type Terms } from '../../../engine';
import { costColumn, nameColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import type { Modifier } from './modifiers';
import type { Resource } from './stocks';

const PRINTED: readonly [name: Term, gives: Terms<Modifier>, cost: Terms<Resource>][] = [
  [term('Treasurer'), { fundsIncome: '15%' }, { funds: 200 }],
  [term('Steward'), { foodIncome: '10%', buildingCost: '-10%' }, { funds: 200 }],
  [term('Justiciar'), { control: 5, controlDecay: '-5%' }, { funds: 200 }],
  [term('Philosopher'), { prosperityIncome: '10%', researchCost: '-10%' }, { funds: 300 }],
  [term('Chancellor'), { diplomaticIncome: 5, diplomatInfluence: 2 }, { funds: 250 }],
  [term('Spymaster'), { spySkill: 5 }, { funds: 200 }],
  [term('Theologian'), { faithIncome: 2, missionaryStrength: 2 }, { funds: 150 }],
  [term('Marshal'), { manpowerIncome: '10%', discipline: '5%' }, { funds: 250 }],
  [term('Quartermaster'), { supplyEfficiency: '15%', upkeep: '-10%' }, { funds: 200 }],
  [term('Alchemist'), { gemsIncome: 2, spellPower: '10%' }, { funds: 300 }],
];

export const officeHeader = term('Office');

export const offices = table({
  id: 'empire.advisers',
  name: term('Advisers'),
  about: words('The offices to which a faction can appoint its characters.'),
  key: ['office'],
  known: PRINTED.map(([name]) => name),
  printed: (language) =>
    PRINTED.map(([name, gives, cost]) => ({
      office: name[language],
      effect: effect(gives),
      cost: effectOf<Resource>(cost),
      source: OURS,
    })),
  columns: {
    office: nameColumn(officeHeader),
    effect: standingEffectColumn(words('On the whole realm, while someone holds the office.')),
    cost: costColumn,
    source: sourceColumn,
  },
});
