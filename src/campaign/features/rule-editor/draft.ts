/** A rule or an order that is being edited, among those that are saved. */
import { Misread, NO_SURROUNDINGS, prose } from '../../../engine/tables/kinds';
import type { Table } from '../../../engine/tables/table';
import { words } from '../../../engine/text/language';
import { ownOrders, ownRules, type Definitions, type Subject } from '../../../rulebooks/own';
import type { DefinitionCells, DefinitionKind, RuleDraft } from '../../protocol';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';

export const TABLES: Readonly<Record<DefinitionKind, Table>> = {
  rules: ownRules,
  orders: ownOrders,
};

const noOwnRules = words('This game has no rules of its own yet. Choose Advanced > Own rules.');

export function definitionsOf({ definitions }: Campaign): Definitions {
  if (!definitions) throw new Refusal(noOwnRules);
  return definitions;
}

/** With every column of its tab, and no other. */
export function cellsOf({ of, cells }: RuleDraft): DefinitionCells {
  return Object.fromEntries(Object.keys(TABLES[of].columns).map((id) => [id, cells[id] ?? '']));
}

/** As the tab will give them back. */
export function asStored(cells: DefinitionCells): DefinitionCells {
  const stored = (value: string) => {
    const read = prose().read({ value }, NO_SURROUNDINGS);
    return read instanceof Misread ? value : read;
  };
  return Object.fromEntries(Object.entries(cells).map(([id, text]) => [id, stored(text)]));
}

/** By what it held and not by its place, as the GM may have moved rows since. -1 if it is gone. */
export function placeOf({ of, was }: RuleDraft, definitions: Definitions): number {
  const rows: readonly DefinitionCells[] = definitions[of];
  const ids = Object.keys(TABLES[of].columns);
  return was ? rows.findIndex((row) => ids.every((id) => row[id] === was[id])) : -1;
}

/** The definitions as they would be once it is saved. A new row goes last. */
export function withDraft(saved: Definitions, draft: RuleDraft) {
  const rows: DefinitionCells[] = [...saved[draft.of]];
  const place = placeOf(draft, saved);
  const subject: Subject = { of: draft.of, index: place < 0 ? rows.length : place };
  rows[subject.index] = cellsOf(draft);
  const definitions: Definitions = { ...saved, [draft.of]: rows };
  return { definitions, subject };
}
