import { choice, name, optional, prose, reference } from '../../../engine';
import { table, term, whole, words } from '../../../engine';
import type { RowOf } from '../../../engine';
import { decisionColumn } from '../diplomacy/pending';
import { armyHeader } from '../tables/armies';
import { characters } from '../tables/characters';
import { factionHeader, regionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { PLOTS, type PlotKind } from './kinds';

export interface Plot {
  readonly faction: string;
  readonly victim: string;
  readonly plot: PlotKind;
  /** As the player wrote it. It may name nothing that exists. */
  readonly target: string;
}

const asUnderstood = words(
  'The one that the target names, if any. Correct it before the next turn.',
);

export const plots = table({
  id: 'empire.plots',
  name: term('Plots'),
  about: words('Plots that have succeeded and wait in the Decisions tab. For the GM alone.'),
  key: ['decision'],
  hidden: 'when empty',
  system: SYSTEMS.espionage,
  columns: {
    decision: { ...decisionColumn, kind: name() },
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose plot it is.'),
    },
    victim: { kind: reference(factions), header: term('Victim'), note: words('Against whom.') },
    plot: {
      kind: choice(PLOTS),
      header: term('Plot'),
      note: words('Of what kind.', { context: 'plot' }),
    },
    target: { kind: prose(), header: term('Target'), note: words('In the player’s words.') },
    region: { kind: optional(reference(regions)), header: regionHeader, note: asUnderstood },
    character: {
      kind: optional(reference(characters)),
      header: characters.columns.character.header,
      note: asUnderstood,
    },
    army: { kind: optional(whole({ least: 1 })), header: armyHeader, note: asUnderstood },
  },
});
export type Success = RowOf<typeof plots>;
