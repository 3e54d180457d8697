/** The advisers' offices, and what their holders give. */
import { contentTable, nameColumn, term, words, type Term, type Terms } from '../../../engine';
import { costColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import type { Modifier } from './modifiers';
import { price } from './prices';

const PRINTED: readonly [name: Term, gives: Terms<Modifier>, cost: { funds: number }][] = [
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

export const offices = contentTable({
  id: 'empire.advisers',
  name: term('Advisers'),
  about: words('The offices to which a faction can appoint its characters.'),
  key: ['office'],
  starter: PRINTED.map(([office, gives, cost]) => ({
    office,
    effect: effect(gives),
    cost: price(cost),
    source: OURS,
  })),
  columns: {
    office: nameColumn(officeHeader),
    effect: standingEffectColumn(words('On the whole realm, while someone holds the office.')),
    cost: costColumn,
    source: sourceColumn,
  },
});
