import { inEveryLanguage, joined, only, order, phrase, reject } from '../../../engine';
import { Rejection, slot, sum, term, words } from '../../../engine';
import type { Holdings, SummaryTable, Text, Turn } from '../../../engine';
import { enact, fittedTo } from '../shared/enact';
import { outcomeInWords } from '../shared/outcome';
import { factions } from '../tables/factions';
import { inWords, pay } from '../tables/prices';
import { agenda, gist, itemsIn, type Option } from './agenda-table';

const RULE = 'empire/agenda';

const toChoose = phrase('{faction} has to choose. {options}.');
const costs = phrase('costs {cost}');
const ifUnanswered = words('taken if unanswered');
const byDefault = phrase('{faction} did not choose. {taken}');
const nothingToChoose = words('There is nothing on your agenda.');
const whichOne = phrase('“{typed}” does not name one option. Write one of these: {options}.');

function termsOf({ cost, effect, fallback }: Option): Text[] {
  return [
    ...(cost.length ? [costs({ cost: inWords(cost) })] : []),
    ...(effect.length ? [outcomeInWords(effect)] : []),
    ...(fallback ? [ifUnanswered] : []),
  ];
}

function described(name: string, terms: readonly Text[]): Text | string {
  return terms.length ? sum('{name} ({terms})', { name, terms: joined(terms, '; ') }) : name;
}

/** Phase 3. */
export function presentAgenda(turn: Turn): void {
  for (const options of itemsIn(turn.rows(agenda))) {
    const [{ faction, item }] = options;
    const listed = joined(
      options.map((each) => described(each.option, termsOf(each))),
      ' / ',
    );
    turn.tell(RULE, toChoose({ faction, options: joined([item, listed], ' — ') }), only(faction));
  }
}

/** For the status sheet, which has the items that the GM wrote after the turn opened. */
export function agendaSummary(holdings: Pick<Holdings, 'own'>): SummaryTable[] {
  const { item, option, effect } = agenda.columns;
  const rows = holdings
    .own(agenda)
    .map((row) => [row.item, row.option, joined(termsOf(row), '; ')]);
  const header = [item.header, option.header, effect.header];
  return rows.length ? [{ title: agenda.name, header, rows }] : [];
}

function take(turn: Turn, chosen: Option): Text | Rejection {
  const { faction: side, item, option, cost } = chosen;
  const effect = fittedTo(turn, side, chosen.effect);
  const name = `${item} — ${option}`;
  const refused = pay(turn, turn.get(factions, side), cost, { rule: RULE, working: () => name });
  if (refused) return refused;
  const region = enact(turn, effect, { rule: RULE, side, name });
  for (const row of turn.where(agenda, 'faction', side)) {
    if (gist(row.item) === gist(item)) turn.remove(agenda, row);
  }
  const terms = termsOf({ ...chosen, effect, fallback: false });
  return sum('{taken}.', { taken: described(name, region ? [...terms, () => region] : terms) });
}

/** The options that some words name: alone, or after their item. */
export function optionsNamed(typed: string, options: readonly Option[]): Option[] {
  const answerTo = (text: string) =>
    options.filter(({ item, option }) =>
      [option, item + option].some((name) => gist(name) === text),
    );
  const exactly = answerTo(gist(typed));
  return exactly.length ? exactly : answerTo(gist(typed).replace(/(을|를|으로|로)$/, ''));
}

/** The fewest words that name an option. */
export function nameOfOption(row: Option, options: readonly Option[]): string {
  return optionsNamed(row.option, options).length === 1 ? row.option : `${row.item} ${row.option}`;
}

const example = words('Open the granaries');
const choosing = phrase('choose {option}');

export const choose = order({
  rule: RULE,
  verb: term('choose'),
  help: words('Takes an option on your agenda. If two items share it, name the item first.'),
  example: inEveryLanguage(choosing({ option: example })),
  slots: {
    option: { ...slot.freeText(words('OPTION')), field: { type: 'text', example } },
  },
  apply(turn, { option: typed }, { side }) {
    const options = turn.where(agenda, 'faction', side);
    if (options.length === 0) return reject(nothingToChoose);
    const [chosen, rival] = optionsNamed(typed, options);
    if (chosen && !rival) return take(turn, chosen);
    const names = options.map((row) => nameOfOption(row, options));
    return reject(whichOne({ typed, options: joined(names, ' / ') }));
  },
});

/** After the orders. An item stays if it has no fallback, or one that cannot be paid for. */
export function settleAgenda(turn: Turn): void {
  for (const row of turn.where(agenda, 'fallback', true)) {
    const { faction } = row;
    const taken = take(turn, row);
    if (!(taken instanceof Rejection))
      turn.tell(RULE, byDefault({ faction, taken }), only(faction));
  }
}
