import { turnHeader } from '../../../engine/common/columns';
import { languageKind } from '../../../engine/common/players';
import { choice, listOf, Misread, optional, prose } from '../../../engine/tables/kinds';
import type { Kind, Scalar } from '../../../engine/tables/kinds';
import { whole } from '../../../engine/tables/number-kinds';
import { table, type AnyRow, type Value } from '../../../engine/tables/table';
import { term, words, type Language } from '../../../engine/text/language';
import { tidy } from '../../../engine/text/tokens';
import { RULEBOOKS } from '../../../rulebooks';
import { CLOCK_KINDS, CLOCK_SETTINGS, type ClockSettings } from './clock-settings';

/** Raised when a stored campaign needs a migration to open. */
export const FORMAT_VERSION = 1;

export const valueHeader = term('Value', 'Значение', '값', 'Valeur');

export interface Settings extends ClockSettings {
  readonly name: string;
  /** The turn about to be played. */
  readonly turn: number;
  readonly rulebooks: readonly string[];
  readonly language: Language;
  /** A date's serial number, or the GM's own words. */
  readonly deadline: Scalar | null;
  readonly format: number;
}

export const SETTINGS = {
  name: term('Name', 'Название', '이름', 'Nom'),
  turn: turnHeader,
  rulebooks: term('Rulebooks', 'Правила', '규칙서', 'Livres de règles', 'Rulebook'),
  language: term('Language', 'Язык', '언어', 'Langue'),
  deadline: term('Deadline', 'Срок', '마감', 'Échéance'),
  ...CLOCK_SETTINGS,
  format: term('Format version', 'Версия формата', '형식 버전', 'Version du format'),
};

export const rulebookKind = choice(Object.fromEntries(RULEBOOKS.map(({ id, name }) => [id, name])));

const asTyped = optional<Scalar>({
  ...prose(),
  looks: 'number',
  read: ({ value }) => value,
  write: (value) => value,
});

/** Unlike other lists it may not be blank: a turn without rules would reject every order. */
const someRulebooks = { ...listOf(rulebookKind) };
delete someRulebooks.blank;

const KINDS: { readonly [Name in keyof Settings]: Kind<Settings[Name]> } = {
  name: prose(),
  turn: whole({ least: 1 }),
  rulebooks: someRulebooks,
  language: languageKind,
  deadline: asTyped,
  ...CLOCK_KINDS,
  format: whole({ least: 1 }),
};

const isSetting = (key: string): key is keyof Settings => Object.keys(KINDS).includes(key);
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

export const campaignTable = table({
  id: 'campaign',
  name: term('Campaign', 'Кампания', '캠페인', 'Campagne'),
  about: words(
    'The campaign’s name, turn, rulebooks, language and deadline.',
    'Название кампании, ход, правила, язык и срок.',
    '캠페인의 이름, 턴, 규칙서, 언어, 마감.',
    'Le nom de la campagne, son tour, ses règles, sa langue et son échéance.',
  ),
  key: ['setting'],
  columns: {
    setting: {
      kind: settingName,
      header: term('Setting', 'Настройка', '설정', 'Réglage'),
      note: words(
        'Turn is the turn about to be played. Leave Format version as it is.',
        '«Ход» — тот, который предстоит сыграть. Версию формата не меняйте.',
        '턴은 이제 진행할 턴입니다. 형식 버전은 그대로 두세요.',
        'Tour est le tour à jouer. Ne touchez pas à la version du format.',
      ),
      audience: 'public',
    },
    value: {
      // So that it wraps: Held back is a few sentences.
      kind: { ...asTyped, looks: 'prose' },
      kindAt: (key) => (isSetting(key) ? KINDS[key] : asTyped),
      header: valueHeader,
      width: 240,
      note: words(
        'After adding a rulebook here, choose Repair layout to get its tabs.',
        'Добавив здесь правила, выберите «Починить оформление», чтобы появились их листы.',
        '규칙서를 더한 뒤에는 ‘레이아웃 복구’로 해당 탭을 만드세요.',
        'Après y avoir ajouté des règles, choisissez Réparer la mise en page pour obtenir leurs onglets.',
      ),
      role: 'state',
    },
  },
});

/** The settings that these rows hold. */
export function settingsIn(rows: readonly AnyRow[]): Partial<Settings> {
  const held = rows.flatMap(({ setting, value }) =>
    typeof setting === 'string' && isSetting(setting) && value !== undefined
      ? [[setting, value] as const]
      : [],
  );
  return Object.fromEntries(held);
}

/** The same rows with some settings changed. One that has no row gets one. */
export function withSettings(rows: readonly AnyRow[], changes: Partial<Settings>): AnyRow[] {
  const changed = Object.entries<Value>(changes).map(([setting, value]) => ({ setting, value }));
  const change = (row: AnyRow) => changed.find(({ setting }) => setting === row.setting);
  const added = changed.filter(({ setting }) => !rows.some((row) => row.setting === setting));
  return [...rows.map((row) => change(row) ?? row), ...added];
}
