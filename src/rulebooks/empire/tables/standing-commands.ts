/** The columns of Armies that hold its standing commands. */
import { choice, optional, orElse, reference, term, words, type Column } from '../../../engine';
import { spellHeader, spells, stanceHeader, stances } from './commands';

export const DUELLING = {
  challenge: term('challenge', { also: 'seek' }),
  accept: term('accept', { context: 'duels' }),
  refuse: term('refuse', { also: 'decline' }),
};

export const standingCommands = {
  stance: {
    kind: optional(reference(stances)),
    header: stanceHeader,
    note: words('How it fights in a round in which it casts no spell.'),
    audience: 'owner',
    role: 'state',
  },
  spell: {
    kind: optional(reference(spells)),
    header: spellHeader,
    note: words('Its commander or a mage casts it in every round, while it can be paid for.'),
    audience: 'owner',
    role: 'state',
  },
  duels: {
    kind: orElse(choice(DUELLING), 'accept'),
    header: term('Duels'),
    note: words('Challenge, accept or refuse. One who challenges also accepts. Blank is accept.'),
    audience: 'owner',
    role: 'state',
  },
} as const satisfies Record<string, Column>;
