import { choice, contentTable, effectHeader, effectKind, effectOf } from '../../../engine';
import { listOf, nameColumn, number, orElse, reference } from '../../../engine';
import { selfReferring, table, term, words } from '../../../engine';
import type { Language, Term, Terms } from '../../../engine';
import { costHeader, modifiers, needsHeader, type Modifier } from './modifiers';
import { nationHeader, nations } from './nations';

export const TECHNOLOGIES = {
  pottery: term('Pottery'),
  writing: term('Writing'),
  wheel: term('Wheel'),
  bronze: term('Bronze Working'),
  masonry: term('Masonry'),
  irrigation: term('Irrigation'),
  seafaring: term('Seafaring'),
  currency: term('Currency'),
  laws: term('Code of Laws'),
  mathematics: term('Mathematics'),
  iron: term('Iron Working'),
  philosophy: term('Philosophy'),
  engineering: term('Engineering'),
  logistics: term('Logistics'),
  banking: term('Banking'),
  astronomy: term('Astronomy'),
} satisfies Record<string, Term>;
export type TechnologyId = keyof typeof TECHNOLOGIES;

const STARTER: readonly (readonly [TechnologyId, number, TechnologyId[], Terms<Modifier>])[] = [
  ['pottery', 15, [], { housing: 50 }],
  ['writing', 25, [], { science: '25%' }],
  ['wheel', 25, [], { trade: '25%' }],
  ['bronze', 30, [], { strength: '10%' }],
  ['masonry', 40, ['pottery'], { defence: '10%' }],
  ['irrigation', 50, ['pottery'], { growth: '25%' }],
  ['seafaring', 60, ['pottery'], { seafaring: 1 }],
  ['currency', 90, ['bronze', 'writing'], { trade: '50%' }],
  ['laws', 100, ['writing'], { calm: 1 }],
  ['mathematics', 150, ['writing'], { science: '25%' }],
  ['iron', 180, ['bronze'], { strength: '20%' }],
  ['philosophy', 300, ['laws', 'mathematics'], { science: '50%' }],
  ['engineering', 350, ['masonry', 'mathematics'], { housing: '20%' }],
  ['logistics', 500, ['wheel', 'iron'], { speed: 1, upkeep: '-25%' }],
  ['banking', 700, ['currency', 'laws'], { trade: '100%', tax: '10%' }],
  ['astronomy', 900, ['seafaring', 'philosophy'], { trade: '50%', science: '25%' }],
];

export const technologyHeader = term('Technology');
const tab = term('Technology tree');

export const technologies = selfReferring(tab, (self) =>
  contentTable({
    id: 'civilization.technologies',
    name: tab,
    about: words('What nations can research. These rows are Turnwright’s own: change them freely.'),
    key: ['technology'],
    starter: STARTER.map(([id, cost, needs, terms]) => ({
      technology: TECHNOLOGIES[id],
      cost,
      needs: (language: Language) => needs.map((each) => TECHNOLOGIES[each][language]),
      effect: effectOf(terms),
    })),
    columns: {
      technology: nameColumn(technologyHeader, words('Its name.', { context: 'technology' })),
      cost: {
        kind: number({ least: 0 }),
        header: costHeader,
        note: words('In research points.'),
        audience: 'public',
      },
      needs: {
        kind: listOf(reference(self)),
        header: needsHeader,
        note: words('Technologies to know first, separated by commas.'),
        audience: 'public',
      },
      effect: {
        kind: effectKind(modifiers),
        header: effectHeader,
        note: words('Such as “trade +50%”. With “seafaring +1”, squads cross water.'),
        audience: 'public',
      },
    },
  }),
);

export const PROGRESS = {
  begun: term('begun'),
  researched: term('researched', { also: 'known, yes' }),
  received: term('received'),
};

export const knowledge = table({
  id: 'civilization.knowledge',
  name: term('Known technologies'),
  about: words('What each nation knows or has begun to research.'),
  key: ['nation', 'technology'],
  owner: 'nation',
  columns: {
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('Whose it is.', { context: 'technology' }),
      audience: 'owner',
    },
    technology: {
      kind: reference(technologies),
      header: technologyHeader,
      note: words('Which one.'),
      audience: 'owner',
    },
    progress: {
      kind: orElse(choice(PROGRESS), 'researched'),
      header: term('Progress'),
      note: words('It works once researched, or received by gift or conquest.'),
      audience: 'owner',
      role: 'state',
    },
    spent: {
      kind: orElse(number({ least: 0 }), 0),
      header: term('Points spent'),
      note: words('They set the price of giving it away.'),
      audience: 'owner',
      role: 'stock',
    },
  },
});
