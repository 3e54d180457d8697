/** Turnwright's own ideas: three groups in each field, with five ideas in each. */
import { term, type Term, type Terms } from '../../../engine';
import type { Modifier } from './modifiers';
import type { Field } from './stocks';

interface StarterGroup {
  readonly name: Term;
  readonly field: Field;
  readonly ideas: readonly (readonly [name: Term, gives: Terms<Modifier>])[];
}

export const STARTER_GROUPS: readonly StarterGroup[] = [
  {
    name: term('Offence'),
    field: 'military',
    ideas: [
      [term('Vanguard leaders'), { heroics: '20%' }],
      [term('Massed charge'), { shock: '10%' }],
      [term('Rolling volleys'), { fire: '10%' }],
      [term('Long strides'), { mobility: '15%' }],
      [term('Will to win'), { power: '10%' }],
    ],
  },
  {
    name: term('Home guard'),
    field: 'military',
    ideas: [
      [term('Parish levies'), { manpowerIncome: '20%' }],
      [term('Steady ranks'), { defence: '15%' }],
      [term('Supply depots'), { supplyEfficiency: '15%' }],
      [term('Love of country'), { morale: 15 }],
      [term('Standing army'), { discipline: '5%', upkeep: '-10%' }],
    ],
  },
  {
    name: term('Seamanship'),
    field: 'military',
    ideas: [
      [term('Press gangs'), { maxManpower: '10%' }],
      [term('Seasoned timber'), { navalPower: '10%' }],
      [term('Escorted convoys'), { tradePower: '10%' }],
      [term('Salted stores'), { supplyEfficiency: '10%' }],
      [term('Line of battle'), { navalPower: '20%' }],
    ],
  },
  {
    name: term('Stewardship'),
    field: 'administrative',
    ideas: [
      [term('Land survey'), { fundsIncome: '10%' }],
      [term('Crop rotation'), { foodIncome: '15%' }],
      [term('Public works'), { buildingCost: '-15%' }],
      [term('Crown mines'), { gemsIncome: 1 }],
      [term('Single treasury'), { fundsIncome: '20%' }],
    ],
  },
  {
    name: term('Piety'),
    field: 'administrative',
    ideas: [
      [term('Parish schools'), { missionaryStrength: 2 }],
      [term('Holy days'), { faithIncome: 2 }],
      [term('Sacred oaths'), { control: 3 }],
      [term('Preaching friars'), { missionaries: 1 }],
      [term('Divine right'), { stability: 1 }],
    ],
  },
  {
    name: term('Enlightenment'),
    field: 'administrative',
    ideas: [
      [term('Patronage of the arts'), { prosperityIncome: '15%' }],
      [term('Written law'), { controlDecay: '-5%' }],
      [term('Printed books'), { researchCost: '-10%' }],
      [term('Office by merit'), { estateInfluence: -5 }],
      [term('Philosopher king'), { coefficient: 1 }],
    ],
  },
  {
    name: term('Commerce'),
    field: 'diplomatic',
    ideas: [
      [term('Fair weights'), { tradePower: '10%' }],
      [term('Bills of exchange'), { merchantWealth: 1 }],
      [term('Protective tariffs'), { mercantilism: 5 }],
      [term('Chartered companies'), { merchants: 1 }],
      [term('Staple rights'), { tradePower: '20%' }],
    ],
  },
  {
    name: term('Statecraft'),
    field: 'diplomatic',
    ideas: [
      [term('Court etiquette'), { diplomatInfluence: 2 }],
      [term('Ciphers'), { spySkill: 5 }],
      [term('Resident envoys'), { diplomats: 1 }],
      [term('Black cabinet'), { spies: 1 }],
      [term('Reason of state'), { diplomaticIncome: 10 }],
    ],
  },
  {
    name: term('Far horizons'),
    field: 'diplomatic',
    ideas: [
      [term('Star charts'), { voyage: 2 }],
      [term('Travellers’ tales'), { prosperityIncome: '10%' }],
      [term('Foreign crops'), { foodIncome: '10%' }],
      [term('Ocean pilots'), { voyage: 3 }],
      [term('Age of wonders'), { eventRoll: 10, gemsIncome: 1 }],
    ],
  },
];
