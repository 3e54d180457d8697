import { contentTable, nameColumn, optional, orElse } from '../../../engine';
import { reference, term, whole, words } from '../../../engine';
import { outcome, outcomeColumn } from '../shared/outcome';
import { OURS, sourceColumn } from '../tables/columns';
import { estateHeader, estateKinds } from '../tables/estates';
import { SYSTEMS } from '../tables/systems';
import { STARTER_ACTIONS } from './starter-actions';

export const estateActions = contentTable({
  id: 'empire.estate-actions',
  name: term('Estate actions'),
  about: words('When an estate acts, one of the rows that fit it is suggested to you.'),
  key: ['action'],
  system: SYSTEMS.estates,
  starter: STARTER_ACTIONS.flatMap(({ from, to, actions }) =>
    actions.map(([action, does, estate = null]) => ({
      action,
      estate,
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
