/** One side gives some of a stock to another. Each rulebook says which of its stocks can be given. */
import { only } from '../audience';
import { tryToPay } from '../effects/purse';
import { order, reject } from '../orders/order';
import { amount, keyword, maybe, named } from '../orders/slots';
import { amended, idiom } from '../reading/idiom';
import { inferred } from '../reading/texts';
import { houseRule } from '../tables/house-rule';
import { flag } from '../tables/kinds';
import type { Table } from '../tables/table';
import { joined, term, words, type Term, type Words } from '../text/language';
import { phrase, sum } from '../text/phrase';
import { noteList, type Turn } from '../turn/turn';

interface Gift {
  readonly from: string;
  readonly to: string;
  readonly stock: string;
  readonly given: number;
}

interface Giving {
  readonly rule: string;
  readonly sides: Table;
  /** By their columns. If there is only one, the order need not name it. */
  readonly stocks: Readonly<Record<string, Term>>;
  readonly example: Words;
}

/** The rulebook lists each of these with its like, and places `deliver` after its orders. */
export function gifts({ rule, sides, stocks, example }: Giving) {
  const sent = noteList<Gift>();
  const [first = '', ...others] = Object.keys(stocks);
  const stockSlot = keyword(stocks, words('STOCK'));
  const nameOf = (stock: string) => stocks[stock] ?? stock;
  const allowed = houseRule({
    id: `${rule}.allowed`,
    kind: flag(),
    default: false,
    source: 'turnwright',
    meaning: words('Sides may give one another some of their stocks.'),
  });

  const give = order({
    rule,
    since: 2,
    system: allowed,
    verb: term('give'),
    help: words('Gives some of a stock to another side, if the house rules allow gifts.'),
    example,
    slots: {
      amount: amount(words('AMOUNT')),
      stock: others.length ? stockSlot : maybe(stockSlot),
      to: named(sides, words('RECEIVER'), { after: ['to', 'a'], endings: ['에게', '한테', '에'] }),
    },
    inKorean: ['to', 'stock', 'amount'],
    apply(turn, { to, ...args }, { side: from }) {
      if (to === from) return reject(toItself);
      if (turn.rulebookOf(to)?.rules.outOfPlay?.(turn, to)) return reject(outOfPlay({ to }));
      const [stock, row] = [args.stock ?? first, turn.get(sides, from)];
      const [item, held] = [nameOf(stock), Math.max(0, Number(row[stock]))];
      const given = typeof args.amount === 'number' ? args.amount : held;
      if (given === 0) return reject(nothing);
      const cause = { rule, working: sum('→ {to}', { to }), audience: only(from) };
      if (!tryToPay(turn, sides, row, { [stock]: given }, cause))
        return reject(tooLittle({ item, given, held }));
      turn.note(sent, { from, to, stock, given });
      return joined([isGiven({ item, given, to }), left({ left: Number(row[stock]) })], ' ');
    },
  });

  return {
    order: give,
    allowed,
    // “Give” is said of much else, so it is a gift only with a receiver and something to give.
    idiom: idiom(give, {
      spends: 'amount',
      revise(draft) {
        const { items } = draft;
        if (!items.every(({ to, amount: given, stock }) => to && (given ?? stock) !== null))
          return [];
        // “Give 2 soldiers” names something that cannot be given, in a word that is ignored.
        const isNamed = items.every(({ stock }) => stock !== null);
        return [isNamed ? draft : amended(draft, {}, { doubt: inferred(stockSlot) })];
      },
    }),
    ruleTexts: {
      [rule]: words(
        'With the house rule on, a side may give to another. The gift arrives once all orders are paid.',
      ),
    },
    /** After every order, so that no side can spend a gift only because its orders come later. */
    deliver: (turn: Turn): void => {
      for (const { from, to, stock, given } of turn.notes(sent)) {
        const cause = { rule, working: sum('← {from}', { from }), audience: only(to) };
        turn.add(sides, turn.get(sides, to), stock, given, cause);
        turn.tell(rule, arrives({ from, to, given, item: nameOf(stock) }), only(to));
      }
    },
  };
}

const toItself = words('Name another side to give it to.');
const outOfPlay = phrase('{to} is out of play, and can be given nothing.');
const nothing = words('That comes to nothing.');
const tooLittle = phrase('You cannot give {given} {item}: you have {held}.');
const isGiven = phrase('{given} {item} sent to {to}.');
const left = phrase('You have {left} left.');
const arrives = phrase('{to} receives {given} {item} from {from}.');
