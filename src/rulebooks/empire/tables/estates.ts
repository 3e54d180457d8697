import { contentTable, nameColumn, orElse, reference } from '../../../engine';
import { table, term, whole, words } from '../../../engine';
import type { RowOf } from '../../../engine';
import { factionHeader, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import { factions } from './factions';
import { SYSTEMS } from './systems';

export const ESTATES = {
  nobles: term('Nobles'),
  clergy: term('Clergy'),
  merchants: term('Merchants'),
  citizens: term('Citizens'),
  senate: term('Senate'),
};

export const estateHeader = term('Estate');
export const supportHeader = term('Support');
export const influenceHeader = term('Influence');

const PRINTED_BONUSES = [
  [ESTATES.nobles, { manpowerIncome: '50%', militaryIncome: 10 }],
  [ESTATES.clergy, { fundsIncome: '25%', prosperityIncome: '25%', missionaryStrength: 2 }],
  [ESTATES.merchants, { fundsIncome: '25%', mercantilism: 20 }],
  [ESTATES.citizens, { manpowerIncome: '25%', fundsIncome: '25%', control: 10 }],
  [ESTATES.senate, { stability: 1, coefficient: 1 }],
] as const;

export const estateKinds = contentTable({
  id: 'empire.estate-kinds',
  name: term('Estate bonuses'),
  about: words('What each estate gives while it is loyal.'),
  key: ['estate'],
  starter: PRINTED_BONUSES.map(([estate, gives]) => ({
    estate,
    effect: effect(gives),
    source: '',
  })),
  system: SYSTEMS.estates,
  columns: {
    estate: nameColumn(estateHeader),
    effect: standingEffectColumn(words('While its support is high enough.')),
    source: sourceColumn,
  },
});

const score = () => orElse(whole({ least: 0, most: 100 }), 50);

export const estates = table({
  id: 'empire.estates',
  name: term('Estates'),
  about: words('Each faction’s estates. One with no row does not exist there.'),
  key: ['faction', 'estate'],
  owner: 'faction',
  system: SYSTEMS.estates,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('In which realm.'),
      audience: 'owner',
    },
    estate: {
      kind: reference(estateKinds),
      header: estateHeader,
      note: words('Which one.', { context: 'estate' }),
      audience: 'owner',
    },
    support: {
      kind: score(),
      header: supportHeader,
      note: words('From 0 to 100. At 75 it gives its bonus.'),
      audience: 'owner',
      role: 'stock',
    },
    influence: {
      kind: score(),
      header: influenceHeader,
      note: words('From 0 to 100, before bonuses. Above 50 it may act.'),
      audience: 'owner',
      role: 'stock',
    },
  },
});

export type Estate = RowOf<typeof estates>;
