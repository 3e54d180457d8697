import type { Table } from '../../../engine';
import type { SeenBy, Uses } from '../notation';
import type { Schema } from '../schema';

/** A row of Own rules or of Own orders. */
export interface Script {
  readonly rule: string;
  readonly name: string;
  readonly table: Table;
  readonly index: number;
  readonly cells: Readonly<Record<string, string>>;
  /** Who sees its line and its dice. */
  readonly seenBy: SeenBy;
  /** Who may see its lines of the ledger. */
  readonly knownTo: SeenBy;
  /** It reads something that those who see its dice may not, which a chance could betray. */
  readonly oddsHidden: boolean;
  readonly rolls: boolean;
}

type Parts = readonly ({ readonly uses: Uses } | undefined)[];

export function diceOf(schema: Schema, seenBy: SeenBy, parts: Parts) {
  const read = parts.flatMap((part) => part?.uses.columns ?? []);
  // Whether an owner's column is read on the owner's own row is not known here.
  const isSecret = read.some(({ tab, column }) => schema.field(tab, column).seenBy !== 'everyone');
  return { oddsHidden: seenBy !== 'gm' && isSecret, rolls: parts.some((part) => part?.uses.dice) };
}
