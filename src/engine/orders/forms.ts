/** Order forms, made from the declarations. */
import { GM } from '../common/players';
import type { Referent } from '../tables/kinds';
import { keyOf, type Table } from '../tables/table';
import { say, type Language } from '../text/language';
import { viewOf } from '../view';
import type { World } from '../world';
import { partsOf, type SlotField, type Order, type Slot } from './order';
import { OrderReader } from './reading';

export interface Blank {
  /** The name of its slot. */
  readonly slot: string;
  readonly label: string;
  readonly optional: boolean;
  /** None for free text. */
  readonly choices: readonly string[];
  readonly example?: string;
  /** Stands before what is typed, if anything is. */
  readonly lead?: string;
}

export interface OrderTemplate {
  readonly order: Order;
  readonly parts: readonly (string | Blank)[];
}

/** A form for each order that the side has the names to give. */
export function formsOf(world: World, side: string, language: Language): OrderTemplate[] {
  if (world.rulebookOf(side)?.rules.outOfPlay?.(world, side)) return [];
  const known = side === GM ? undefined : viewOf(world, side);
  const names = (of: Referent, own = false): string[] => {
    if (of === 'side') return world.rulebooks.flatMap((rulebook) => world.sides(rulebook));
    const rows = (table: Table) => known?.[own ? 'own' : 'all'](table) ?? world.rows(table);
    // An order names a row by the first part of its key.
    return [...new Set(rows(of).flatMap((row) => keyOf(of, row).slice(0, 1)))];
  };
  const choicesOf = (field: SlotField): string[] => {
    if (field.type === 'text') return [];
    if (field.type === 'name') return names(field.of, field.own);
    if (field.type === 'choice') return field.choices.map((choice) => choice[language]);
    return known ? [] : field.choices(world).map((choice) => say(choice, language));
  };
  const hasNothingToOffer = ({ field }: Slot) => field.type !== 'text' && !choicesOf(field).length;

  const partsFor = (name: string, slot: Slot): (string | Blank)[] => {
    const { field, optional = false } = slot;
    if (slot.fixed) return [slot.label[language]];
    const lead = 'lead' in field && field.lead && { lead: field.lead[language] };
    const blank = {
      slot: name,
      label: slot.label[language],
      optional,
      choices: choicesOf(field),
      ...lead,
    };
    if (field.type !== 'text') return blank.choices.length ? [blank] : [];
    const example = say(field.example, language);
    return [{ ...blank, example }];
  };
  return new OrderReader(world)
    .ordersOf(side)
    .filter(({ unlisted }) => !unlisted)
    .filter(({ slots }) =>
      Object.values(slots).every((slot) => slot.optional ?? !hasNothingToOffer(slot)),
    )
    .map((order) => ({ order, parts: partsOf(order, language, partsFor) }));
}
