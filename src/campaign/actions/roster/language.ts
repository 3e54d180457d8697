/**
 * The values that a change of language changes. The words around them are `WriteBatch.reword`'s.
 */
import { decisions } from '../../../engine/common/decisions';
import { effects } from '../../../engine/common/effects';
import { orders } from '../../../engine/common/orders';
import { gmName, languageKind, players } from '../../../engine/common/players';
import { parseEffect, targetsOf, writeEffect } from '../../../engine/effects/notation';
import { decisionOf } from '../../../engine/orders/decisions';
import { Misread } from '../../../engine/tables/kinds';
import { knownAs } from '../../../engine/tables/names';
import { stockNamed } from '../../../engine/tables/stock-names';
import type { Tables } from '../../../engine/tables/store';
import { keyOf, sameValue } from '../../../engine/tables/table';
import type { AnyRow, RowOf, Table, Value } from '../../../engine/tables/table';
import { say, type Language } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import { languagesOfTitle } from '../../../workbook/locate';
import type { Campaign } from '../../storage/campaign';
import { notice } from '../../storage/history/log';
import { tablesOf } from '../../storage/rulebooks';
import { campaignTable, withSettings } from '../../storage/tables/campaign';
import { houseRuleRow, houseRules, houseRulesOf } from '../../storage/tables/house-rules';
import { worldWith, type RosterRequest, type RosterPlan } from './plan';
import { withCells, withRowsRenamed } from './references';
import { withSendersKept } from './senders';
import * as texts from './texts';

/** How Turnwright would have written a cell in a language, if it could have. */
type Wording = (language: Language) => Value | undefined;

export function changeLanguage(
  campaign: Campaign,
  { language }: RosterRequest<'language'>,
): RosterPlan {
  const { position, rulebooks } = campaign;
  const world = worldWith(campaign);
  const name = String(languageKind.write(language, language));
  const title = texts.languageTitle({ name });
  const spoken = spokenIn(campaign).filter((each) => each !== language);
  if (spoken.length === 0) return { title, tables: position.tables, idle: texts.sameLanguage };

  const reworded = withCells(position.tables, tablesOf(campaign), (value, column, row, table) => {
    const wording = wordingOf(world, table, row, column);
    const ours = wording && spoken.some((each) => sameValue(wording(each), value));
    return ours ? (wording(language) ?? value) : value;
  });
  const renames = rulebooks
    .flatMap(({ tables }) => tables)
    .map((table) => ({ table, names: starterNames(world, table, spoken, language) }))
    .filter(({ names }) => names.size > 0);
  const renamed = renames.reduce<Tables>(
    (tables, { table, names }) => withRowsRenamed(tables, campaign, table, names),
    reworded,
  );
  const sides = new Map(
    renames.flatMap(({ table, names }) =>
      rulebooks.some((rulebook) => rulebook.sides.id === table.id) ? [...names] : [],
    ),
  );
  const follow = (side: string) => sides.get(side) ?? side;
  const settings = withSettings(renamed[campaignTable.id] ?? [], { language });
  return {
    title,
    tables: withSendersKept(
      campaign,
      { ...renamed, [campaignTable.id]: settings },
      { side: follow, from: follow },
    ),
    names: [...sides].map(([from, to]) => ({ of: 'side', from, to })),
    events: [notice('roster', texts.languageChanged({ name }))],
    notes: [texts.whatIsReworded],
  };
}

/** The GM may have changed the Language cell by hand, which rewords nothing. */
function spokenIn({ language, grids }: Campaign): Language[] {
  return [language, ...languagesOfTitle(players, grids.get(players)?.tab.title ?? '')];
}

/** A name stays if its translation is somebody else's. */
function starterNames(world: World, table: Table, spoken: readonly Language[], to: Language) {
  const pairs = (table.known ? world.rows(table) : []).flatMap((row) => {
    const name = keyOf(table, row).join();
    const known = knownAs(table, name);
    if (!known || known[to] === name || !spoken.some((each) => known[each] === name)) return [];
    const rivals: readonly Parameters<World['names']>[0][] = world.rulebookOf(name)
      ? ['side', players]
      : [table];
    const taken = rivals.some((of) =>
      world
        .names(of)
        .named(known[to])
        .some((each) => each !== name),
    );
    return taken ? [] : [[name, known[to]] as const];
  });
  return new Map(pairs);
}

function wordingOf(world: World, table: Table, row: AnyRow, column: string): Wording | undefined {
  if (table.id === orders.id) return column === 'from' ? (language) => gmName[language] : undefined;
  if (table.id === effects.id && column === 'effect') return effectWording(world, row);
  if (table.id === decisions.id && column === 'suggested') return suggestionWording(world, row);
  if (table.id === houseRules.id && ['meaning', 'source'].includes(column)) {
    const rule = houseRulesOf(world.rulebooks).find(({ id }) => id === row.rule);
    return rule && ((language) => (houseRuleRow(rule, language) as AnyRow)[column]);
  }
  const { printed, key, columns } = table;
  const sideColumn = columns[column]?.kind.stockOf;
  if (sideColumn) return stockWording(world, row[sideColumn], row[column]);
  if (!printed || key.includes(column) || columns[column]?.kind.looks !== 'prose') return undefined;
  const identity = (of: AnyRow) => keyOf(table, of).map((part) => knownAs(table, part)?.en ?? part);
  return (language) =>
    printed(language).find((each) => sameValue(identity(each), identity(row)))?.[column];
}

function stockWording(world: World, side?: Value, typed?: Value): Wording | undefined {
  if (typeof side !== 'string' || typeof typed !== 'string') return undefined;
  const sides = world.rulebookOf(side)?.sides;
  return (language) => sides?.columns[stockNamed(sides, typed) ?? '']?.header[language];
}

function effectWording(world: World, row: AnyRow): Wording | undefined {
  const { side, effect } = row as RowOf<typeof effects>;
  const rulebook = world.rulebookOf(side);
  if (!rulebook) return undefined;
  const targets = targetsOf(rulebook);
  const changes = parseEffect(effect, targets);
  if (changes instanceof Misread) return undefined;
  return (language) => say(writeEffect(changes, targets), language);
}

function suggestionWording(world: World, row: AnyRow): Wording | undefined {
  const asked = row as RowOf<typeof decisions>;
  const kind = decisionOf(world, asked)?.answer;
  const answer = kind?.read({ value: asked.suggested }, world);
  if (!kind || answer === undefined || answer instanceof Misread) return undefined;
  return (language) => String(kind.write(answer, language) ?? '');
}
