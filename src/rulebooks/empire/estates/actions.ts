import { optional, orElse, reference, table, term, whole, words } from '../../../engine';
import { outcome, outcomeColumn } from '../shared/outcome';
import { nameColumn, OURS, sourceColumn } from '../tables/columns';
import { estateHeader, estateKinds } from '../tables/estates';
import { SYSTEMS } from '../tables/systems';
import { STARTER_ACTIONS } from './starter-actions';

export const estateActions = table({
  id: 'empire.estate-actions',
  name: term('Estate actions'),
  about: words('When an estate acts, one of the rows that fit it is suggested to you.'),
  key: ['action'],
  known: STARTER_ACTIONS.flatMap(({ actions }) => actions.map(([name]) => name)),
  system: SYSTEMS.estates,
  printed: (language) =>
    STARTER_ACTIONS.flatMap(({ from, to, actions }) =>
      actions.map(([name, does, by]) => ({
        action: name[language],
        estate: by?.[language] ?? null,
        from,
        to,
        effect: outcome(does),
        source: OURS,
      })),
    ),
  columns: {
    action: nameColumn(term('Action')),
    estate: {
      kind: optional(reference(estateKinds)),
      header: estateHeader,
      note: words('Who does it. Blank is any.'),
    },
    from: {
      kind: orElse(whole({ least: 0, most: 100 }), 0),
      header: term('Least influence'),
      note: words('With bonuses. Blank is 0.'),
    },
    to: {
      kind: orElse(whole({ least: 0, most: 100 }), 100),
      header: term('Most influence'),
      note: words('With bonuses. Blank is 100.'),
    },
    effect: outcomeColumn,
    source: sourceColumn,
  },
});
