/** The advisers' offices, and what their holders give. */
import { table, term, words, type Term } from '../../../engine';
import { costColumn, nameColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect, type Terms } from './effect';
import type { Modifier } from './modifiers';
import type { Resource } from './stocks';

const PRINTED: readonly [name: Term, gives: Terms<Modifier>, cost: Terms<Resource>][] = [
  [term('Treasurer', 'Казначей', '재무관', 'Trésorier'), { fundsIncome: '15%' }, { funds: 200 }],
  [
    term('Steward', 'Эконом', '농정관', 'Intendant'),
    { foodIncome: '10%', buildingCost: '-10%' },
    { funds: 200 },
  ],
  [
    term('Justiciar', 'Верховный судья', '대법관', 'Grand juge'),
    { control: 5, controlDecay: '-5%' },
    { funds: 200 },
  ],
  [
    term('Philosopher', 'Философ', '철학자', 'Philosophe'),
    { prosperityIncome: '10%', researchCost: '-10%' },
    { funds: 300 },
  ],
  [
    term('Chancellor', 'Канцлер', '재상', 'Chancelier'),
    { diplomaticIncome: 5, diplomatInfluence: 2 },
    { funds: 250 },
  ],
  [
    term('Spymaster', 'Глава разведки', '첩보대장', 'Maître espion'),
    { spySkill: 5 },
    { funds: 200 },
  ],
  [
    term('Theologian', 'Богослов', '신학자', 'Théologien'),
    { faithIncome: 2, missionaryStrength: 2 },
    { funds: 150 },
  ],
  [
    term('Marshal', 'Маршал', '대원수', 'Maréchal'),
    { manpowerIncome: '10%', discipline: '5%' },
    { funds: 250 },
  ],
  [
    term('Quartermaster', 'Квартирмейстер', '병참감', 'Quartier-maître'),
    { supplyEfficiency: '15%', upkeep: '-10%' },
    { funds: 200 },
  ],
  [
    term('Alchemist', 'Алхимик', '연금술사', 'Alchimiste'),
    { gemsIncome: 2, spellPower: '10%' },
    { funds: 300 },
  ],
];

export const officeHeader = term('Office', 'Должность', '직책', 'Charge');

export const offices = table({
  id: 'empire.advisers',
  name: term('Advisers', 'Советники', '조언가', 'Conseillers'),
  about: words(
    'The offices to which a faction can appoint its characters.',
    'Должности, на которые держава может назначать своих персонажей.',
    '세력이 인물을 임명할 수 있는 직책.',
    'Les charges auxquelles une faction peut nommer ses personnages.',
  ),
  key: ['office'],
  known: PRINTED.map(([name]) => name),
  printed: (language) =>
    PRINTED.map(([name, gives, cost]) => ({
      office: name[language],
      effect: effect(gives),
      cost: effect<Resource>(cost),
      source: OURS,
    })),
  columns: {
    office: nameColumn(officeHeader),
    effect: standingEffectColumn(
      words(
        'On the whole realm, while someone holds the office.',
        'На всю державу, пока должность занята.',
        '직책을 맡은 인물이 있는 동안 세력 전체에 적용됩니다.',
        'Sur tout le royaume, tant que la charge est occupée.',
      ),
    ),
    cost: costColumn,
    source: sourceColumn,
  },
});
