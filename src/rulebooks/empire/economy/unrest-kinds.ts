import { contentTable, nameColumn, orElse, term, whole, words } from '../../../engine';
import { outcome, outcomeColumn } from '../shared/outcome';
import { OURS, sourceColumn } from '../tables/columns';

export const unrestName = term('Unrest');

const STARTERS = [
  [term('Protest'), -1, outcome({ control: -5 })],
  [term('Tax strike'), -1, outcome({ funds: -40 })],
  [term('Bread riot'), -1, outcome({ food: -250 })],
  [term('Desertion'), -15, outcome({ manpower: -200 })],
  [term('Market looted'), -30, outcome({ funds: -60, wealth: -1 })],
  [term('Fields burnt'), -30, outcome({ food: -200, vitality: -1 })],
  [term('Uprising'), -50, outcome({ manpower: -300, control: -15 })],
  [term('Open rebellion'), -70, outcome({ stability: -1, control: -20 })],
] as const;

export const unrestKinds = contentTable({
  id: 'empire.unrest',
  name: unrestName,
  about: words(
    'What may break out in a region whose control is negative. One row is drawn and suggested to you.',
  ),
  key: ['unrest'],
  starter: STARTERS.map(([unrest, from, effect]) => ({ unrest, from, effect, source: OURS })),
  columns: {
    unrest: nameColumn(unrestName),
    from: {
      kind: orElse(whole({ least: -100, most: -1 }), -1),
      header: term('Control at most'),
      note: words('It is drawn only at this control or less. Blank is -1.'),
    },
    effect: outcomeColumn,
    source: sourceColumn,
  },
});
