import {
  choice,
  flag,
  number,
  optional,
  orElse,
  percent,
  prose,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import { levelHeader } from '../tables/content';
import {
  declared,
  fighterHeader,
  fighters,
  illusionHeader,
  spellHeader,
  SPELLS,
} from '../tables/fights';
import { ownerColumn } from '../tables/islands';

export const spells = table({
  id: 'islands.spells',
  name: term('Active spells'),
  about: words(
    'The buffs, controls and illusions in open fights. Only the caster’s island sees a row.',
  ),
  key: ['fighter', 'spell', 'caster'],
  owner: 'island',
  hidden: 'when empty',
  columns: {
    fighter: {
      kind: reference(fighters),
      header: fighterHeader,
      note: words('Whom it is on.'),
      audience: 'owner',
    },
    spell: {
      kind: choice(SPELLS),
      header: spellHeader,
      note: words('The value that it raises, a kind of control, or an illusion.'),
      audience: 'owner',
    },
    caster: {
      kind: reference(fighters),
      header: term('Caster'),
      note: words('Who cast it.'),
      audience: 'owner',
    },
    island: ownerColumn,
    times: {
      kind: orElse(whole({ least: 1, most: 1000 }), 1),
      header: term('Times'),
      note: words('How often a buff was cast, or the rounds that a control has left.'),
      ...declared,
    },
    bonus: {
      kind: optional(percent({ least: -1, most: 100 })),
      header: term('Bonus'),
      note: words('Your figure for a buff, in place of the usual one.'),
      audience: 'owner',
    },
    veiled: {
      kind: flag(),
      header: term('Veiled'),
      note: words(
        'A buff cast behind an illusion. Those whom the caster has deceived do not see it.',
      ),
      ...declared,
    },
    level: {
      kind: orElse(number({ least: 0 }), 0),
      header: levelHeader,
      note: words('An illusion’s. It ends when sight is higher.'),
      audience: 'owner',
    },
    illusion: {
      kind: prose(),
      header: illusionHeader,
      note: words('What the deceived fighter believes.'),
      audience: 'owner',
    },
  },
});
