import { turnHeader } from '../../../engine/common/columns';
import { languageKind } from '../../../engine/common/players';
import type { Rulebook } from '../../../engine/rulebook';
import { choice, listOf, Misread, optional, prose } from '../../../engine/tables/kinds';
import type { Kind, Scalar } from '../../../engine/tables/kinds';
import { whole } from '../../../engine/tables/number-kinds';
import type { Tables } from '../../../engine/tables/store';
import { table, type AnyRow, type Table, type Value } from '../../../engine/tables/table';
import { term, words, type Language } from '../../../engine/text/language';
import { tidy } from '../../../engine/text/tokens';
import type { TabIdentity } from '../../../workbook/locate';
import { CLOCK_KINDS, CLOCK_SETTINGS, type ClockSettings } from './clock-settings';

/** Raised when a stored campaign needs a migration to open. */
export const FORMAT_VERSION = 1;

export const valueHeader = term('Value');

export interface Settings extends ClockSettings {
  readonly name: string;
  /** The turn about to be played. */
  readonly turn: number;
  readonly rulebooks: readonly string[];
  readonly language: Language;
  /** A date's serial number, or the GM's own words. */
  readonly deadline: Scalar | null;
  /** The last turn that was opened. The row appears with the first. */
  readonly opened: number | null;
  readonly format: number;
}

export const SETTINGS = {
  name: term('Name'),
  turn: turnHeader,
  rulebooks: term('Rulebooks', { also: 'Rulebook' }),
  language: term('Language'),
  deadline: term('Deadline'),
  ...CLOCK_SETTINGS,
  opened: term('Last turn opened'),
  format: term('Format version'),
};

export function rulebookKind(known: readonly Rulebook[]): Kind<string> {
  return choice(Object.fromEntries(known.map(({ id, name }) => [id, name])));
}

const asTyped = optional<Scalar>({
  ...prose(),
  looks: 'number',
  read: ({ value }) => value,
  write: (value) => value,
});

type Kinds = { readonly [Name in keyof Settings]: Kind<Settings[Name]> };

function kindsFor(known: readonly Rulebook[]): Kinds {
  // Unlike other lists it may not be blank: a turn without rules would reject every order.
  const someRulebooks = { ...listOf(rulebookKind(known)) };
  delete someRulebooks.blank;
  return {
    name: prose(),
    turn: whole({ least: 1 }),
    rulebooks: someRulebooks,
    language: languageKind,
    deadline: asTyped,
    ...CLOCK_KINDS,
    opened: optional(whole({ least: 1 })),
    format: whole({ least: 1 }),
  };
}

const isSetting = (key: string): key is keyof Settings => Object.keys(SETTINGS).includes(key);
const knownSetting = choice(SETTINGS);

/** A row that names no setting is the GM's own, and is left alone. */
const settingName: Kind<string> = {
  expected: knownSetting.expected,
  looks: 'name',
  read: (entry, surroundings) => {
    const known = knownSetting.read(entry, surroundings);
    return known instanceof Misread ? tidy(String(entry.value)) : known;
  },
  write: (key, language) => (isSetting(key) ? SETTINGS[key][language] : key),
};

export const campaignTable: TabIdentity = { id: 'campaign', name: term('Campaign') };

export function campaignTableFor(known: readonly Rulebook[]): Table {
  const kinds = kindsFor(known);
  return table({
    ...campaignTable,
    about: words('The campaign’s name, turn, rulebooks, language and deadline.'),
    key: ['setting'],
    columns: {
      setting: {
        kind: settingName,
        header: term('Setting'),
        note: words('Turn is the turn about to be played. Leave Format version as it is.'),
        audience: 'public',
      },
      value: {
        // So that it wraps: Held back is a few sentences.
        kind: { ...asTyped, looks: 'prose' },
        kindAt: (key) => (isSetting(key) ? kinds[key] : asTyped),
        header: valueHeader,
        width: 240,
        note: words('After adding a rulebook here, choose Repair layout to get its tabs.'),
        role: 'state',
      },
    },
  });
}

/** The settings that these rows hold. */
export function settingsIn(rows: readonly AnyRow[]): Partial<Settings> {
  const held = rows.flatMap(({ setting, value }) =>
    typeof setting === 'string' && isSetting(setting) && value !== undefined
      ? [[setting, value] as const]
      : [],
  );
  return Object.fromEntries(held);
}

export function openedIn(tables: Tables): number | undefined {
  return settingsIn(tables[campaignTable.id] ?? []).opened ?? undefined;
}

/** With no turn opened, the setting has no row. */
export function withOpened(rows: readonly AnyRow[], opened: number | undefined): AnyRow[] {
  return opened
    ? withSettings(rows, { opened })
    : rows.filter(({ setting }) => setting !== 'opened');
}

/** The same rows with some settings changed. One that has no row gets one. */
export function withSettings(rows: readonly AnyRow[], changes: Partial<Settings>): AnyRow[] {
  const changed = Object.entries<Value>(changes).map(([setting, value]) => ({ setting, value }));
  const change = (row: AnyRow) => changed.find(({ setting }) => setting === row.setting);
  const added = changed.filter(({ setting }) => !rows.some((row) => row.setting === setting));
  return [...rows.map((row) => change(row) ?? row), ...added];
}
