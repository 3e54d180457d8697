import { changeBy, limitsOf } from '../effects/stocks';
import { exact } from '../numbers/exact';
import { parseFigure, type ParsedNumber } from '../numbers/parse';
import { columnOf, keyOf, type Table } from '../tables/table';
import { didYouMean } from '../tables/texts';
import { figure } from '../text/figures';
import { joined, term, words, type Language, type Term, type Text } from '../text/language';
import { Lexicon, type Match } from '../text/lexicon';
import { phrase } from '../text/phrase';
import { tokenise, type Token } from '../text/tokens';
import { stocksOf, type Turn } from '../turn/turn';
import { declaredAudience } from '../view';
import type { World } from '../world';
import { isFiller } from './match';
import { order, reject, type Scope, type Slot } from './order';
import { anyFigure, freeText } from './slots';

const RULE = 'gm/adjust';

interface Stock {
  readonly table: string;
  readonly key: readonly string[];
  readonly column: string;
  readonly header: Term;
}

/** A row's key, then the header of one of its stocks: `Vasya money`, `Orcs Vasya share`. */
const stock: Slot<Stock> = {
  label: words('NAME STOCK'),
  family: 'stock',
  field: { type: 'listed', choices: everyStock },
  match: (tokens, at, scope) =>
    scope.rulebooks
      .flatMap(({ tables }) => tables)
      .flatMap((table) => stocksAt(table, tokens, at, scope)),
  hint: (typed, scope) => {
    const nearest = scope.names('side').nearest(typed);
    return nearest === undefined || nearest === typed ? undefined : didYouMean({ nearest });
  },
  write: ({ key, header }, language) => [...key, header[language]].join(' '),
};

function everyStock(world: World): Text[] {
  const stocksIn = (table: Table) => {
    const headers = stocksOf(table).map((column) => columnOf(table, column).header);
    return world
      .rows(table)
      .flatMap((row) => headers.map((header) => joined([...keyOf(table, row), header], ' ')));
  };
  return world.rulebooks.flatMap(({ tables }) => tables).flatMap(stocksIn);
}

function stocksAt(table: Table, tokens: readonly Token[], at: number, scope: Scope) {
  const stocks = stocksOf(table);
  if (stocks.length === 0) return [];
  const keyPartsAt = (column: string, from: number): Match<string>[] => {
    const { refers, looks } = columnOf(table, column).kind;
    if (looks !== 'whole') return scope.names(refers ?? table).matches(tokens, from);
    // Such as the number of an army.
    const word = tokens[from]?.word ?? '';
    return /^\d+$/.test(word) ? [{ value: word, end: from + 1, ending: '' }] : [];
  };
  const keys = table.key.reduce<Match<string[]>[]>(
    (soFar, column) =>
      soFar.flatMap((before) =>
        keyPartsAt(column, before.end).map((match) => ({
          ...match,
          value: [...before.value, match.value],
        })),
      ),
    [{ value: [], end: at, ending: '' }],
  );
  return keys.flatMap(({ value: key, end }) =>
    stocks.flatMap((column) => {
      const { header } = columnOf(table, column);
      const value = { table: table.id, key, column, header };
      return new Lexicon<Stock>().addTerm(header, value).matches(tokens, end);
    }),
  );
}

/** `money to 500` and `money = 500` may mean a new total, so there the sign must be written. */
function change(): Slot<ParsedNumber> {
  const slot = anyFigure(words('±CHANGE'));
  return {
    ...slot,
    match: (tokens, at, scope) => {
      const before = tokens[at - 1];
      const gap = before?.line.slice(before.end, tokens[at]?.start) ?? '';
      const likeATotal = gap.includes('=') || isFiller(before?.word ?? '');
      const matches = slot
        .match(tokens, at, scope)
        .filter(({ value }) => value.signed || !likeATotal);
      // The reason could take the tail of `+5 000`, so the longest figure wins. But the к of
      // `+500 к празднику` is as likely a preposition as a thousand, so both readings stand.
      const tail = tokens[(matches[matches.length - 1]?.end ?? 0) - 1];
      return matches
        .slice(isFiller(tail?.word ?? '') ? -2 : -1)
        .map((match) => ({ ...match, value: { ...match.value, signed: true } }));
    },
  };
}

/** In brackets where it would otherwise read as more of the figure. */
function reason(): Slot<string> {
  const runsOn = (text: string) => parseFigure(`1 ${tokenise(text)[0]?.word ?? ''}`) !== undefined;
  return {
    ...freeText(words('REASON')),
    write: (text) => (runsOn(text) ? `(${text})` : text),
  };
}

const adjusted = phrase('The GM changes {item} of {subject} by {change}, to {after}: {reason}');
const nowHolds = phrase('Now {after}.');
const wouldBe = phrase('That would make it {after}, and it must be {expected}.');
const pastLimit = phrase('That would make it {after}, which is past its limit of {limit}.');
const noRow = phrase('The tab {tab} has no row for {subject}. Add it there first.');
const needsPercent = words('This is a share: write the change with a percent sign.');

export const adjust = order({
  rule: RULE,
  verb: term('adjust'),
  help: words('Changes any stock, with a reason, through the ledger.'),
  example: words('adjust NAME money +500 prize'),
  slots: { stock, change: change(), reason: reason() },
  apply(turn, { stock: { key, column, header, ...where }, change: typed, reason }) {
    const rulebook = turn.rulebooks.find(({ tables }) =>
      tables.some(({ id }) => id === where.table),
    );
    const table = rulebook?.tables.find(({ id }) => id === where.table);
    if (!table) throw new Error(`No table ${where.table}`);
    const { kind } = columnOf(table, column);
    const share = kind.looks === 'percent';
    if (share && !typed.percent) return reject(needsPercent);

    const row = rowFor(turn, table, key);
    if (!row) return reject(noRow({ tab: table.name, subject: key.join(', ') }));
    const by = changeBy(table, row, column, typed);
    const value = exact(Number(row[column])).plus(by).toNumber();
    const after = (language: Language) => figure(value, language, share ? '%' : '');
    if (kind.read({ value, format: share ? 'percent' : undefined }, turn) !== value) {
      return reject(wouldBe({ after, expected: kind.expected }));
    }
    const { least, most } = limitsOf(turn, table, row, column);
    const limit = least?.above(value) ? least : most?.below(value) ? most : undefined;
    if (limit) return reject(pastLimit({ after, limit }));
    turn.add(table, row, column, by, { rule: RULE, working: () => reason });
    const broken = rulebook?.rules.check?.(turn).map(({ text }) => text) ?? [];
    if (broken.length) return reject(joined(broken, ' '));

    const shown = (language: Language) => figure(by, language, share ? '+%' : '+');
    const told = adjusted({ item: header, subject: key.join(', '), change: shown, after, reason });
    turn.tell(RULE, told, declaredAudience(table, row, column));
    return nowHolds({ after });
  },
});

/** A table keyed by references may have no row for a stock of 0. It gets one if blanks will do. */
function rowFor(turn: Turn, table: Table, key: readonly string[]) {
  const cells = Object.fromEntries(table.key.map((column, index) => [column, key[index]]));
  const blanksWillDo = Object.entries(table.columns).every(([name, { kind, role }]) =>
    name in cells ? kind.refers !== undefined : role === 'stock' || kind.blank !== undefined,
  );
  return turn.find(table, ...key) ?? (blanksWillDo ? turn.insert(table, cells) : undefined);
}
