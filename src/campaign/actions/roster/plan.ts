import { players } from '../../../engine/common/players';
import { seededDice, seedsFor, type DiceSource } from '../../../engine/dice/seeds';
import type { Tables } from '../../../engine/tables/store';
import type { AnyRow, RowOf, Table } from '../../../engine/tables/table';
import type { Text } from '../../../engine/text/language';
import type { Event, Outcome } from '../../../engine/turn/turn';
import { worldOf, type World } from '../../../engine/world';
import type { RosterAction } from '../../protocol/roster';
import type { Campaign } from '../../storage/campaign';
import { notice } from '../../storage/history/log';
import type { NameChanges } from '../../storage/history/names';

export type RosterRequest<Kind> = Extract<RosterAction, { kind: Kind }>;
export type Player = RowOf<typeof players>;

/** All that a roster action will do. Its events and ledger lines are in the confirmation too. */
export interface RosterPlan extends Partial<Outcome> {
  readonly title: Text;
  readonly tables: Tables;
  readonly names?: NameChanges;
  /** For the confirmation alone. */
  readonly notes?: readonly Text[];
  /** Why there is nothing to do. */
  readonly idle?: Text;
}

export const RULE = 'campaign/roster';

export function announce(text: Text): Event {
  return notice('roster', text, 'public');
}

export function worldWith({ position, rulebooks }: Campaign, tables = position.tables): World {
  return worldOf({ ...position, tables }, rulebooks);
}

/** In the sequence of the tab. */
export function rowsOf<T extends Table>(tables: Tables, { id }: T): readonly (RowOf<T> & AnyRow)[] {
  return (tables[id] ?? []) as readonly (RowOf<T> & AnyRow)[];
}

export function playersIn(tables: Tables): readonly Player[] {
  return rowsOf(tables, players);
}

/** Not the turn's dice, of which a confirmation must tell nothing, but the same at every asking. */
export function rosterDice({ head, position }: Campaign): DiceSource {
  return rosterDiceOf(head, position.turn);
}

export function rosterDiceOf({ secret }: Campaign['head'], turn: number): DiceSource {
  return seededDice(seedsFor(`roster ${secret}`, turn, 0));
}
