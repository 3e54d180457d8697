/** Looking over a GM's tabs, and proposing the definitions that would make a game of them. */
import { rowOf } from '../../../engine/tables/table';
import { LANGUAGES, say, type Language, type Text } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { grammarsFor } from '../../../engine/reading/languages';
import { IS, own, ownColumns, ownRules, SEEN_BY } from '../../../rulebooks/own';
import type { ColumnRow, RuleRow } from '../../../rulebooks/own';
import { isEmpty, textOf, type Grid } from '../../../workbook/grid';
import { isNameOf, locate } from '../../../workbook/locate';
import type { Platform } from '../../platform';
import type { Amendments, ColumnChoice, Named, Survey, SurveyedTab } from '../../protocol';
import { worded } from '../../refusal';
import { tabsOf } from '../../storage/tables';
import { chartData, dashboard } from '../../storage/tables/dashboard';
import { mapTab } from '../../storage/tables/map';
import { checked, readUnadopted } from './adopt';
import { distinctValues, hasFormulas, hasFormulaText } from './columns';
import { LEFT_ALONE, proposeColumns, rowOfTab } from './columns';
import { obviousRules, type ChosenColumn } from './rules';
import { tableIn, type FoundColumn, type FoundTable } from './shape';
import * as texts from './texts';
import { sameWord, WORDS, wordsIn } from './vocabulary';

const SAMPLES = 3;

/** A computed column is written to, so it is for a new column and not for one that is adopted. */
const KINDS = [
  'side',
  'name',
  'owner',
  'stock',
  'number',
  'percent',
  'text',
  'yesNo',
  'oneOf',
] as const;

interface Unfit {
  readonly title: string;
  readonly why: Text;
  readonly misshapen: boolean;
}

interface Proposal extends ChosenColumn {
  readonly found: FoundColumn;
}

export function survey(platform: Platform, asked: Amendments & { language?: Language }): Survey {
  const sheet = readUnadopted(platform);
  const looked = sheet.grids.filter(({ cells }) => !isEmpty(cells)).map(lookAt);
  const tables = looked.filter((each) => 'columns' in each);
  const language = asked.language ?? languageOfHeadings(tables);
  const isSkipped = ({ title }: FoundTable) => asked.skipped?.includes(title) ?? false;
  const proposals = proposalsFor(
    tables.filter((table) => !isSkipped(table)),
    asked,
  );
  const listed = [...proposals.values()].flat().filter(({ is }) => is !== LEFT_ALONE);
  // Without a formula that the GM reckons by, a rule would give a part of the sum for the whole.
  const unworked = tables.filter(({ columns }) => columns.some(hasFormulaText));
  const reckoned = listed.filter(({ tab }) => !unworked.some(({ title }) => title === tab));
  const rules = rulesFor(reckoned, asked, language);
  const wanted = rules.filter((rule) => rule.wanted);
  const drafted = {
    columns: listed.map((choice) => columnRow(choice, language)),
    rules: wanted.map(({ row }) => row),
  };
  const { mistakes, troubles, obstacle } = checked(platform, sheet, drafted, language);
  const mistakesIn = ({ id }: { id: string }, at: number) =>
    mistakes
      .filter(({ table, index }) => table.id === id && index === at)
      .map(({ text }) => say(text, language));

  const shown = (each: FoundTable | Unfit): SurveyedTab => {
    if (!('columns' in each))
      return { title: each.title, unfit: say(each.why, language), rows: 0, columns: [] };
    const columns = (proposals.get(each) ?? []).map((proposal) => {
      const { tab, column, is, seenBy, rungs, found } = proposal;
      const note = noteOn(proposal);
      return {
        tab,
        column,
        is,
        seenBy,
        rungs,
        samples: distinctValues(found).slice(0, SAMPLES).join(', '),
        note: note && say(note, language),
        mistakes: mistakesIn(ownColumns, listed.indexOf(proposal)),
      };
    });
    return { title: each.title, rows: each.rows, columns };
  };
  const all = looked.map((each) =>
    'columns' in each && !proposals.has(each) && !isSkipped(each)
      ? misshapen(each.title, 'unnamed')
      : each,
  );
  return {
    language,
    tabs: all.map(shown),
    rules: rules.map((rule) => ({
      id: rule.id,
      wanted: rule.wanted,
      name: rule.row.rule,
      forEach: rule.tab,
      do: rule.row.do,
      mistakes: mistakesIn(ownRules, wanted.indexOf(rule)),
    })),
    kinds: kindsAmong([...proposals.keys()], language),
    audiences: (['everyone', 'owner', 'gm'] as const).map((id) => ({
      id,
      name: SEEN_BY[id][language],
    })),
    shape: all.some((each) => 'why' in each && each.misshapen) ? shapeIn(language) : undefined,
    troubles: troubles.map((trouble) => worded(trouble, language)),
    obstacle: obstacle && say(obstacle, language),
    drafted,
  };
}

function misshapen(title: string, how: keyof typeof texts.MISSHAPEN): Unfit {
  return { title, why: texts.MISSHAPEN[how], misshapen: true };
}

function shapeIn(language: Language): Survey['shape'] {
  const [header = [], ...rows] = texts.SHAPE.map((row) => row[language].split(', '));
  return { title: texts.shapeNeeded[language], header, rows, figures: [1, 2] };
}

function lookAt(grid: Grid): FoundTable | Unfit {
  const { title } = grid.tab;
  const ours = tabsOf([own]);
  if ([...ours, dashboard, chartData, mapTab].some((table) => isNameOf(table, title))) {
    const isUsed = ours.some((table) => locate(table, [grid]).grid);
    return { title, why: isUsed ? texts.takenOver : texts.nameIsTaken, misshapen: false };
  }
  const found = tableIn(grid);
  return typeof found === 'string' ? misshapen(title, found) : found;
}

function proposalsFor(tables: readonly FoundTable[], { columns = [] }: Amendments) {
  const amended = (choice: ColumnChoice) =>
    columns.find(({ tab, column }) => tab === choice.tab && column === choice.column) ?? choice;
  return new Map(
    [...proposeColumns(tables)].map(([table, choices]) => [
      table,
      table.columns.flatMap((found, at): Proposal | [] => {
        const choice = choices[at];
        const isNegative = found.cells.some((cell) => /^[-−]\d/.test(textOf(cell)));
        return choice ? { ...amended(choice), found, isNegative } : [];
      }),
    ]),
  );
}

function rulesFor(
  columns: readonly ChosenColumn[],
  { rules = [] }: Amendments,
  language: Language,
) {
  const obvious = obviousRules(columns);
  return obvious.map(({ stock: { tab, column, seenBy }, statement }) => {
    const id = `${tab}!${column}`;
    const choice = rules.find((each) => each.id === id);
    const hasNamesake = obvious.some(
      ({ stock }) => stock.tab !== tab && fold(stock.column) === fold(column),
    );
    const isOwned = columns.some((each) => each.tab === tab && /^(side|owner)$/.test(each.is));
    const row: RuleRow = rowOf(ownRules, {
      rule: say(texts.eachTurn({ stock: hasNamesake ? `${column} (${tab})` : column }), language),
      forEach: tab,
      do: choice?.do ?? statement,
      seenBy: SEEN_BY[isOwned && seenBy !== 'gm' ? 'owner' : 'gm'][language],
    });
    return { id, tab, wanted: choice?.wanted ?? true, row };
  });
}

function columnRow(
  { tab, column, is, seenBy, rungs }: ColumnChoice,
  language: Language,
): ColumnRow {
  const keyword = KINDS.find((each) => each === is);
  const word = keyword ? IS[keyword][language] : is.replace(rowOfTab(''), '');
  return rowOf(ownColumns, {
    tab,
    column,
    is: keyword === 'oneOf' ? `${word}: ${rungs}` : word,
    seenBy: SEEN_BY[seenBy][language],
  });
}

function kindsAmong(tables: readonly FoundTable[], language: Language): Named[] {
  return [
    { id: LEFT_ALONE, name: texts.leftAlone[language] },
    ...KINDS.map((id) => ({ id, name: IS[id][language] })),
    ...tables.map(({ title: tab }) => ({
      id: rowOfTab(tab),
      name: say(texts.rowOf({ tab }), language),
    })),
  ];
}

function noteOn({ is, found }: Proposal): Text | undefined {
  if (found.fault) return texts.FAULTS[found.fault];
  if (hasFormulaText(found)) return texts.formulaAsText;
  if (is === LEFT_ALONE || !hasFormulas(found)) return undefined;
  return is === 'stock' ? texts.formulaAtRisk : texts.formulaKept;
}

/** By the letters of the headers, and between languages that share those, by their words. */
function languageOfHeadings(tables: readonly FoundTable[]): Language {
  const typed = tables.flatMap(({ columns }) => columns.flatMap(({ heading }) => wordsIn(heading)));
  const votes = LANGUAGES.map((language) => {
    const usual = Object.values(WORDS).map((known) => fold(known[language]));
    const written = typed.filter((word) =>
      grammarsFor(word).some((each) => each.language === language),
    );
    return (
      written.length + written.filter((word) => usual.some((each) => sameWord(word, each))).length
    );
  });
  return LANGUAGES[votes.indexOf(Math.max(...votes))] ?? 'en';
}
