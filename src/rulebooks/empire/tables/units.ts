import { choice, contentTable, nameColumn, orElse, reference } from '../../../engine';
import { table, term, whole, words } from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { costColumn, factionHeader, OURS, regionHeader, sourceColumn } from './columns';
import { factions } from './factions';
import { MODIFIERS } from './modifiers';
import { regions } from './regions';
import { STARTER_UNITS } from './starter-units';
import { DEVELOPMENTS } from './stocks';

export const SERVICES = {
  land: term('land', { context: 'unit' }),
  naval: term('naval', { context: 'unit' }),
};

const unitHeader = term('Unit');

function rating(header: Term, note: Words) {
  const kind = orElse(whole({ least: 0 }), 0);
  return { kind, header, note, audience: 'public' } as const satisfies Column;
}

const inThatPhase = words('Its power in this phase of a battle.');

export const unitKinds = contentTable({
  id: 'empire.unit-kinds',
  name: term('Unit kinds'),
  about: words('The troops and ships that a faction may have.'),
  key: ['unit'],
  starter: STARTER_UNITS.map(({ name, ...rest }) => ({ unit: name, ...rest, source: OURS })),
  columns: {
    unit: { ...nameColumn(unitHeader), alsoHeaded: ['군사유닛'] },
    service: {
      kind: orElse(choice(SERVICES), 'land'),
      header: term('Service'),
      note: words('Land or naval. Blank is land.'),
      audience: 'public',
    },
    strength: {
      kind: whole({ least: 1 }),
      header: term('Base strength'),
      alsoHeaded: ['순수전력', '전력'],
      note: words('The damage that it can take. It also sets what it eats in the field.'),
      audience: 'public',
    },
    fire: rating(MODIFIERS.fire, inThatPhase),
    shock: rating(MODIFIERS.shock, inThatPhase),
    mobility: rating(MODIFIERS.mobility, inThatPhase),
    defence: rating(MODIFIERS.defence, inThatPhase),
    wealth: {
      ...rating(DEVELOPMENTS.wealth, words('What a ship adds to a share of a trade route.')),
      alsoHeaded: ['재력'],
    },
    cost: costColumn,
    technology: rating(term('Technology level'), words('The military technology that it needs.')),
    source: sourceColumn,
  },
});

export type UnitKind = RowOf<typeof unitKinds>;

export const units = table({
  id: 'empire.units',
  name: term('Units'),
  about: words(
    'Each faction’s troops and ships, a row for each kind and region. All of them cost upkeep.',
  ),
  key: ['faction', 'unit', 'region'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose they are.'),
      audience: 'owner',
    },
    unit: {
      kind: reference(unitKinds),
      header: unitHeader,
      alsoHeaded: ['군사유닛'],
      note: words('Their kind.'),
      audience: 'owner',
    },
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where they are.'),
      audience: 'owner',
    },
    count: {
      kind: orElse(whole({ least: 0 }), 1),
      header: term('Count'),
      note: words('Blank is 1.'),
      audience: 'owner',
      role: 'stock',
    },
  },
});
