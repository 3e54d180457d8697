import { cached } from '../../engine/collections';
import { problemsIn } from '../../engine/play/check';
import type { Problem } from '../../engine/problem';
import { hasSides, type Rulebook } from '../../engine/rulebook';
import { linksInForce } from '../../engine/rulebook/links';
import type { Tables } from '../../engine/tables/store';
import type { Table } from '../../engine/tables/table';
import { TableMap, type ReadonlyTableMap } from '../../engine/tables/table-map';
import { LANGUAGES, type Language } from '../../engine/text/language';
import { worldOf, type Position } from '../../engine/world';
import { own, ownColumns, type Definitions } from '../../rulebooks/own';
import { isEmpty, type Grid, type Tab } from '../../workbook/grid';
import { HEADER_ROWS } from '../../workbook/header';
import { locate, mayHold, tabIdOf, type Located } from '../../workbook/locate';
import { spillsAtRisk } from '../../workbook/overwritten';
import { readTables } from '../../workbook/read';
import { addressOf, linesInPlay, type Sheet } from '../../workbook/sheet';
import type { Trouble } from '../../workbook/trouble';
import type { TabArea, Platform } from '../platform';
import { Refusal } from '../refusal';
import * as texts from '../texts';
import { headOf } from './head-backup';
import { Archive } from './history/archive';
import type { Head } from './history/head';
import { rulebooksAmong } from './in-play';
import { oversized } from './limits';
import { definitionsAmong, rememberedTabs, tabsNamedBy } from './own-rules';
import { missingTabs } from './missing';
import { listable, resolveRulebooks, tableIn, tablesOf, type RulebookSet } from './rulebooks';
import {
  campaignTable,
  campaignTableFor,
  openedIn,
  FORMAT_VERSION,
  SETTINGS,
  settingsIn,
  type Settings,
} from './tables/campaign';
import { chartData } from './tables/dashboard';
import { history } from './tables/history';
import { houseRules, houseRulesIn } from './tables/house-rules';
import { isRecord, tabsOf } from './tables/index';
import { report } from './tables/logs';
import { isMapTab } from './tables/map';

const NEEDED_SETTINGS = ['turn', 'rulebooks', 'language', 'format'] as const;

/** A spreadsheet as it was read, whatever state it is in. */
export interface Campaign extends RulebookSet {
  readonly platform: Platform;
  /** Every tab, the GM's own included. */
  readonly tabs: readonly Tab[];
  /** The tab of each table that has one. Of a log or History, only the top. */
  readonly grids: ReadonlyTableMap<Grid>;
  readonly sheets: ReadonlyTableMap<Sheet>;
  /** The Map tab, as it was last painted. */
  readonly canvas: Grid | undefined;
  /** A setting that cannot be read is as the last action left it, if History knows. */
  readonly settings: Partial<Settings>;
  readonly language: Language;
  readonly head: Head;
  /** The top row of the tab that feeds the charts. */
  readonly chartData: Grid | undefined;
  /** Without the rows that could not be read. */
  readonly position: Position;
  /** Two tabs claim one table, so it is not safe to write to either. */
  readonly rivalries: readonly Trouble[];
  /** What is wrong in single tabs and cells. */
  readonly troubles: readonly Trouble[];
}

/**
 * The two reads of an action: the list of tabs, then the cells of those that may matter. There is a
 * third if Own columns, or the `definitions` that stand for it, name a tab that the last action did not read.
 */
export function readWorkbook(
  platform: Platform,
  definitions?: Definitions,
): { tabs: Tab[]; grids: Grid[] } {
  const tabs = platform.tabs();
  const tables = tabsOf(listable(platform.installed));
  const theGms = definitions ? tabsNamedBy(definitions, tabs) : rememberedTabs(platform, tabs);
  const areas = tabs.flatMap((tab): TabArea[] => {
    if (isMapTab(tab)) return [{ tab }];
    if (tab.id === tabIdOf(chartData)) return [{ tab, rows: [0, 1] }];
    const table =
      tables.find((each) => tabIdOf(each) === tab.id) ?? tables.find((each) => mayHold(each, tab));
    // A new spreadsheet's one tab is read to see if it is blank.
    if (!table) return tabs.length === 1 || theGms.includes(tab) ? [{ tab }] : [];
    return [
      isRecord(table) ? { tab, rows: [0, table.hidden === 'always' ? 1 : HEADER_ROWS] } : { tab },
    ];
  });
  const grids = platform.read(areas);
  const written = definitions ?? definitionsAmong(grids);
  const unread = (written ? tabsNamedBy(written, tabs) : [])
    .filter(({ id }) => !grids.some(({ tab }) => tab.id === id))
    .map((tab) => ({ tab }));
  return { tabs, grids: unread.length ? [...grids, ...platform.read(unread)] : grids };
}

export function openCampaign(platform: Platform): Campaign {
  const { tabs, grids } = readWorkbook(platform);
  return campaignIn(platform, tabs, grids);
}

/** What a campaign is to be read as, beyond what its cells say. */
interface Supposing {
  /** As if the Campaign tab listed them. */
  readonly adding?: readonly Rulebook[];
  /** In place of those in the tabs. */
  readonly definitions?: Definitions;
  /** For a campaign that names no language. */
  readonly spoken?: Language | undefined;
}

export function campaignIn(
  platform: Platform,
  tabs: readonly Tab[],
  all: readonly Grid[],
  { adding = [], spoken, ...supposing }: Supposing = {},
): Campaign {
  const { installed } = platform;
  const places = new TableMap<Located>();
  const located = (table: Table) => cached(places, table, () => locate(table, all));
  const gridsOf = (tables: readonly Table[]) =>
    new TableMap(
      tables.flatMap((table) => {
        const grid = located(table).grid;
        return grid ? [[table, grid] as const] : [];
      }),
    );

  const settingRows = readTables(gridsOf([campaignTableFor(listable(installed))])).sheets.get(
    campaignTable,
  );
  const historyGrid = located(history).grid;
  const typed = settingsIn(settingRows ? linesInPlay(settingRows).map(({ values }) => values) : []);
  const head = headOf(platform, {
    history: historyGrid,
    report: located(report).grid,
    turn: settingRows && (typed.turn ?? 1),
  });
  const settings = NEEDED_SETTINGS.every((name) => name in typed)
    ? typed
    : { ...settingsIn(lastResult(platform, historyGrid, head)[campaignTable.id] ?? []), ...typed };
  const language = settings.language ?? spoken ?? languageOf(platform.locale());
  const asked = [...(settings.rulebooks ?? []), ...adding.map(({ id }) => id)];
  const definitions = supposing.definitions ?? definitionsAmong(all, asked.includes(own.id));
  const guessed = settings.rulebooks ? [] : rulebooksAmong(installed, all, definitions);
  const set = resolveRulebooks(installed, { rulebooks: [...guessed, ...asked], definitions });

  const needed = tablesOf(set);
  const grids = gridsOf(set.schema);
  const excess = oversized(grids);
  if (excess.length) throw refusalOver(excess);
  const reading = readTables(gridsOf(needed), {
    sides: set.rulebooks.filter(hasSides).map(({ sides }) => sides),
    needed,
    language,
    // Setting up will add the content tabs that are missing, so cells may already name their rows.
    rows: ({ printed }) => (head.revision === 0 ? printed?.(language) : undefined),
    rule: ({ id }) => {
      const value = houseRulesIn(readTables(gridsOf([tableIn(set, houseRules)])).tables)[id];
      return typeof value === 'number' ? value : undefined;
    },
  });
  const rivalries = set.schema.flatMap((table) => located(table).trouble ?? []);
  return {
    ...set,
    platform,
    tabs,
    grids,
    settings,
    language,
    rivalries,
    sheets: reading.sheets,
    canvas: all.find(({ tab }) => isMapTab(tab)),
    head,
    chartData: all.find(({ tab }) => tab.id === tabIdOf(chartData)),
    position: {
      turn: settings.turn ?? 1,
      language,
      tables: reading.tables,
      opened: openedIn(reading.tables),
      houseRules: houseRulesIn(reading.tables),
    },
    troubles: [
      ...missingTabs({ ...set, tabs, grids, sheets: reading.sheets, settings, language }),
      ...(settingRows ? missingSettings(settingRows) : []),
      ...reading.troubles,
    ],
  };
}

/** With all the rows of a tab of which an action reads only the top. It takes one more read. */
export function withWholeTab(campaign: Campaign, table: Table): Campaign {
  const tab = campaign.grids.get(table)?.tab;
  const [grid] = tab ? campaign.platform.read([{ tab }]) : [];
  if (!grid) return campaign;
  const { sheets } = readTables([[tableIn(campaign, table), grid]]);
  return {
    ...campaign,
    grids: new TableMap(campaign.grids).set(table, grid),
    sheets: new TableMap([...campaign.sheets, ...sheets]),
  };
}

export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => locale.toLowerCase().startsWith(language)) ?? 'en';
}

/** The tables as the last action left them. It takes two more reads, so it is for damage alone. */
export function lastResult(platform: Platform, grid: Grid | undefined, { revision }: Head): Tables {
  if (revision === 0) return {};
  return new Archive(platform, grid).entries([revision])[0]?.result ?? {};
}

function missingSettings(sheet: Sheet): Trouble[] {
  return NEEDED_SETTINGS.filter(
    (name) => !linesInPlay(sheet).some(({ values }) => values.setting === name),
  ).map((name) => ({ tab: sheet.tab.title, text: texts.noSetting({ setting: SETTINGS[name] }) }));
}

export function isStarted({ grids }: Campaign): boolean {
  return [campaignTable, history].some((table) => !isEmpty(grids.get(table)?.cells ?? []));
}

/** Refuses a spreadsheet that nothing should be written to. */
export function demandWritable({ settings: { format = 0 }, rivalries }: Campaign): void {
  if (format > FORMAT_VERSION)
    throw new Refusal(texts.newerFormat({ format, known: FORMAT_VERSION }));
  if (rivalries.length) throw refusalOver(rivalries);
}

export function demandStarted(campaign: Campaign): void {
  if (!isStarted(campaign)) throw new Refusal(texts.notStarted);
  demandWritable(campaign);
}

/** Everything that stands in the way of a turn. */
export function troublesIn(campaign: Campaign): Trouble[] {
  const { troubles, sheets, position, rulebooks } = campaign;
  const problems = problemsIn(worldOf(position, rulebooks));
  const linked = linksInForce(position, rulebooks) !== undefined;
  const all = [
    ...troubles,
    ...sheets.values().flatMap((sheet) => spillsAtRisk(sheet, linked)),
    ...problems.map((problem) => troubleOf(campaign, problem)),
  ];
  // Other tabs are read by Own columns, so a mistake there may be the cause of theirs.
  const title = sheets.get(ownColumns)?.tab.title;
  const isCause = ({ tab }: Trouble) => title !== undefined && tab === title;
  return [...all.filter(isCause), ...all.filter((each) => !isCause(each))];
}

export function demandSound(campaign: Campaign): void {
  demandStarted(campaign);
  const troubles = troublesIn(campaign);
  if (troubles.length) throw refusalOver(troubles);
}

export function refusalOver(troubles: readonly Trouble[]): Refusal {
  return new Refusal(texts.problemsFound({ n: troubles.length }), troubles);
}

export function troubleOf({ sheets, language }: Campaign, { place, text }: Problem): Trouble {
  if (!place) return { text };
  const sheet = sheets.get(place.table);
  return {
    tab: sheet?.tab.title ?? place.table.name[language],
    cell: sheet && addressOf(sheet, place),
    text,
  };
}

/** Every row in play, with as much of it as could be read. */
export function inputsOf({ sheets }: Campaign): Tables {
  const rows = (sheet: Sheet) => linesInPlay(sheet).map(({ values }) => values);
  return Object.fromEntries([...sheets].map(([{ id }, sheet]) => [id, rows(sheet)]));
}
