import { name, optional, prose, reference } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table } from '../tables/table';
import { term, words } from '../text/language';
import { effectHeader, sideHeader } from './columns';

export const effects = table({
  id: 'effects',
  name: term('Effects'),
  about: words('Effects that last for some turns, such as those of special orders.'),
  key: ['side', 'name'],
  owner: 'side',
  hidden: 'when empty',
  columns: {
    side: {
      kind: reference('side'),
      header: sideHeader,
      note: words('On whom it acts.'),
      audience: 'owner',
    },
    name: {
      kind: name(),
      header: term('Name'),
      note: words('What the ledger calls it.'),
      audience: 'owner',
    },
    effect: {
      kind: prose(),
      header: effectHeader,
      note: words(
        'Such as “income +25%; money +100”. A stock changes in every turn that the effect lasts.',
      ),
      audience: 'owner',
    },
    turns: {
      kind: optional(whole({ least: 1 })),
      header: term('Turns left'),
      note: words('Blank for an effect that never ends.'),
      audience: 'owner',
      role: 'state',
    },
  },
});
