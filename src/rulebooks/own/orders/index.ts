/** The GM's orders as orders of the engine. */
import {
  exact,
  fold,
  idiom,
  inEveryLanguage,
  joined,
  phrase,
  tidy,
  verbatim,
  words,
} from '../../../engine';
import type { Idiom, Mark, Order, Words } from '../../../engine';
import type { Model } from '../play/model';
import { Writer } from '../play/writer';
import { carryOut } from './carry-out';
import type { OwnOrder } from './check';
import { slotsOf, termOf } from './slots';
import { isBlank, type Wording } from './wording';

/** An order for each wording, with the row that it is of. `others` are the rulebook's own. */
export function ordersOf(model: Model, all: readonly OwnOrder[], others: readonly Order[]) {
  const verbs = [
    ...all.flatMap(({ wordings }) => wordings.map(({ verb }) => fold(verb))),
    ...others.flatMap(({ verb }) => Object.values(inEveryLanguage(verb)).map(fold)),
  ];
  const entries = all.flatMap((own) =>
    own.wordings.map((wording, at) => {
      const isAlone = verbs.filter((verb) => verb === fold(wording.verb)).length === 1;
      const order: Order = {
        rule: own.rule,
        verb: termOf(wording.verb),
        verbAt: wording.verbAt,
        help: helpOn(model, own),
        example: exampleOf(wording),
        slots: slotsOf(wording, (id) => model.table(id), isAlone),
        ...(at > 0 && { unlisted: true }),
        apply: (turn, args, { side }) =>
          carryOut(new Writer(model, turn), own, { order, args }, side),
      };
      return [order, own] as const;
    }),
  );
  return new Map(entries);
}

/** The reader takes "5 gold" for a noted price, and "30%" for a share, unless a slot is known to take it. */
export function idiomOf(order: Order): Idiom {
  const slots = Object.entries(order.slots);
  const figures = slots.filter(([, { family }]) => family === 'figure');
  const [percentage] = figures.find(([, { label }]) => label.en.includes('%')) ?? [];
  if (percentage !== undefined) {
    return idiom(order, {
      spends: percentage,
      counts: () => ({ whole: 100 }),
      // A share is rounded down, which would make 12 of 12.5%.
      revise: (draft) => ([...draft.used].some(isPartOfAPercent) ? [] : [draft]),
    });
  }
  const spent = figures.find((entry) => slots[slots.indexOf(entry) + 1]?.[1].fixed);
  return idiom(order, spent ? { spends: spent[0] } : {});
}

function isPartOfAPercent({ figure }: Mark): boolean {
  return figure !== undefined && !exact(figure.value).equals(exact(figure.value).floor(2));
}

function exampleOf({ verb, verbAt, parts }: Wording): Words {
  const said = parts.map((part) => {
    if (!isBlank(part)) return part;
    const { type, name } = part.slot;
    const word = type.is === 'ladder' ? type.rungs[0]?.en : undefined;
    return `${part.lead} ${word ?? (type.is === 'number' ? 2 : name.toUpperCase())}${part.suffix}`;
  });
  return verbatim(tidy([...said.slice(0, verbAt), verb, ...said.slice(verbAt)].join(' ')));
}

/** Players read it, so it tells only the price and the limits, unless those name a secret. */
function helpOn(model: Model, own: OwnOrder): Words {
  const { cells } = own;
  const isOpen = ({ tab, column }: { tab: string; column: string }) =>
    model.field(tab, column).seenBy !== 'gm';
  const [cost, perTurn, takes] = [
    own.cost && [...own.cost.uses.columns, ...own.cost.writes].every(isOpen),
    own.perTurn?.uses.columns.every(isOpen),
    own.takes?.uses.columns.every(isOpen),
  ];
  const written = (column: string) => tidy((cells[column] ?? '').replace(/\n/g, '; '));
  const parts = [
    anOrder,
    ...(cost ? [costs({ cost: written('cost') })] : []),
    ...(perTurn ? [atMost({ most: written('perTurn') })] : []),
    ...(takes ? [lasts({ turns: written('takes') })] : []),
  ];
  return inEveryLanguage(joined(parts, ' '));
}

const anOrder = words('An order of this game’s own.');
const costs = phrase('Cost: {cost}.');
const atMost = phrase('Times in a turn: {most}.');
const lasts = phrase('Turns that it takes: {turns}.');
