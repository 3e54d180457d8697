import { only, type Audience } from '../audience';
import { GM, isGm, players } from '../common/players';
import { couldBe, didYouMean } from '../tables/texts';
import { joined, term } from '../text/language';
import { glossary } from '../text/lexicon';
import { fold, tidy, tokenise, type Token } from '../text/tokens';
import { viewsOf, type View } from '../view';
import type { World } from '../world';
import { adjust } from './adjust';
import { reject, Rejection, type Ambiguity, type Intent, type Order, type Scope } from './order';
import { LONGEST_ORDER, matchOrder, parseOrder, verbsIn } from './parse';
import type { ReadLine } from './read-line';
import { special } from './special';
import * as texts from './texts';

export const GM_ORDERS: readonly Order[] = [adjust, special];

/** Words that stand before an order, or in Korean after it, and say how to take it. */
export const FRAMES = {
  standing: term('every turn', { also: 'each turn' }),
  proposed: term('proposed', { context: 'before an order', also: 'propose' }),
  cancel: term('cancel', { also: 'cancel all' }),
  pass: term('pass', { also: 'i pass' }),
};
export type Frame = keyof typeof FRAMES;

const frames = glossary(FRAMES);

export interface OrderReading {
  /** Whose order it is: one side, the GM, or for `pass` and `cancel` all the sides of a player. */
  readonly sides: readonly string[];
  readonly audience: Audience;
  readonly frames: ReadonlySet<Frame>;
  /** The line without its frames. */
  readonly body: string;
  /** Absent for `pass` and for `cancel` alone. */
  readonly meaning?: Intent | Rejection;
  /** Each part of a line that is rejected because some part is only suggested. */
  readonly doubtful?: readonly ReadLine[] | undefined;
}

/** Reads orders as of a turn's opening, each with no more knowledge than its author has. */
export class OrderReader {
  readonly view: (side: string) => View;

  constructor(private readonly world: World) {
    this.view = viewsOf(world);
  }

  ordersOf(side: string): readonly Order[] {
    if (side === GM) return GM_ORDERS;
    const { rulesVersion } = this.world;
    const all = this.world.rulebookOf(side)?.rules.orders ?? [];
    const isKnown = ({ since = 1 }: Order) => since <= rulesVersion;
    return all.every(isKnown) ? all : all.filter(isKnown);
  }

  read(from: string, line: string): OrderReading {
    const framed = unframe(line);
    const { sides, player, own } = this.sender(from);
    const audience = (of: readonly string[]): Audience =>
      player !== undefined && of.length > 1 ? { player } : of[0] === GM ? 'gm' : only(...of);
    const reading = (of: readonly string[], meaning?: Intent | Rejection): OrderReading => ({
      ...framed,
      ...(meaning && { meaning }),
      sides: of,
      audience: of.length ? audience(of) : 'gm',
    });

    if (sides.length === 0) return reading([], this.unknown(from));
    if (!framed.body && (framed.frames.has('pass') || framed.frames.has('cancel'))) {
      return reading(sides);
    }
    const tries = sides.map((side) => ({ side, meaning: this.parse(side, framed.body) }));
    const understood = tries.filter(({ meaning }) => !(meaning instanceof Rejection));
    const withVerb = () =>
      tries.filter(({ side }) => verbsIn(framed.body, this.ordersOf(side)).length);
    const best = understood.length ? understood : withVerb();
    const likely = best.length ? best : tries;
    const chosen = likely.length === 1 ? likely[0] : likely.find(({ side }) => side === own);
    if (chosen) return reading([chosen.side], chosen.meaning);

    const candidates = likely.map(({ side }) => side);
    const whichSide = reject(texts.whichSide({ sides: candidates.join(', ') }));
    return reading(candidates, understood.length ? whichSide : likely[0]?.meaning);
  }

  /** An order with no frames, from exactly this side. */
  parse(side: string, body: string): Intent | Rejection {
    return parseOrder(body, this.ordersOf(side), this.scopeOf(side));
  }

  /** The same, where nobody will ask why words are no order. */
  match(side: string, body: string): Intent | Ambiguity | undefined {
    return matchOrder(body, this.ordersOf(side), this.scopeOf(side));
  }

  private scopeOf(side: string): Scope {
    const known = side === GM ? this.world : this.view(side);
    return { rulebooks: this.world.rulebooks, names: (of) => known.names(of) };
  }

  /** A player often shares a name with their first side, which then has the first claim. */
  sender(from: string): { sides: string[]; player?: string; own?: string } {
    if (isGm(from)) return { sides: [GM] };
    const named = this.world.names('side').named(from);
    const [player] = this.world.names(players).named(from);
    const played = player === undefined ? [] : this.world.get(players, player).sides;
    // A nickname that two sides share names neither, and neither may see the order.
    const own = named.length === 1 ? named[0] : undefined;
    if (player === undefined) return { sides: own === undefined ? [] : [own] };
    // A side's name beats a player's, which beats a side's nickname.
    if (own !== undefined && !played.includes(own) && fold(own) === fold(from)) {
      return { sides: [own] };
    }
    return { sides: [...played], player, ...(own !== undefined && { own }) };
  }

  /** Why a name is no sender. */
  unknown(from: string): Rejection {
    if (!from) return reject(texts.noSender);
    const named = this.world.names('side').named(from);
    if (named.length > 1) {
      return reject(
        joined([texts.unknownSender({ from }), couldBe({ names: named.join(', ') })], ' '),
      );
    }
    const nearest =
      this.world.names('side').nearest(from) ?? this.world.names(players).nearest(from);
    const hint = nearest === undefined || nearest === from ? [] : [didYouMean({ nearest })];
    return reject(joined([texts.unknownSender({ from }), ...hint], ' '));
  }
}

/** The bullet or number of a line in a list, which is no amount: `2) invest …`. */
export const LIST_MARK = /^(?:[•·*] ?|\d{1,2}\) ?|\d{1,2}\.(?: |(?=\p{L})))/u;

export function unframe(line: string): Pick<OrderReading, 'frames' | 'body'> {
  const text = tidy(line).replace(LIST_MARK, '');
  const found = new Set<Frame>();
  if (text.length > LONGEST_ORDER) return { frames: found, body: text };
  let tokens = tokenise(text);
  let [start, end] = [0, text.length];
  for (let frame = frameAtAnEnd(tokens); frame; frame = frameAtAnEnd(tokens)) {
    found.add(frame.value);
    if (frame.at > 0) end = tokens[frame.at]?.start ?? end;
    else start = tokens[frame.end]?.start ?? end;
    tokens = frame.at > 0 ? tokens.slice(0, frame.at) : tokens.slice(frame.end);
  }
  return { frames: found, body: text.slice(start, end).trim() };
}

/** `pass` counts only alone. At the end, only `every turn` counts outside Korean. */
function frameAtAnEnd(tokens: readonly Token[]) {
  const last = tokens.length;
  const korean = /[가-힣]/.test(tokens[last - 1]?.word ?? '');
  const at = (index: number) =>
    frames()
      .matches(tokens, index)
      .map(({ value, end }) => ({ value, end, at: index }))
      .sort((a, b) => b.end - a.end);
  const opening = at(0).find(({ value, end }) => value !== 'pass' || end === last);
  const closing = [last - 3, last - 2, last - 1]
    .flatMap((index) => (index > 0 ? at(index) : []))
    .find(({ value, end }) => end === last && value !== 'pass' && (korean || value === 'standing'));
  return opening ?? closing;
}
