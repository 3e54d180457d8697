/** A reading as the GM sees it, and as it is stored. */
import { lineOf, type Intent } from '../orders/order';
import type { Candidate, Lesson } from '../orders/read-line';
import { FRAMES } from '../orders/reading';
import { joined, say, type Language, type Text } from '../text/language';
import type { Mark } from './mark';
import type { Interpretation } from './options';

/** One for each order that it gives. */
export function candidatesOf(
  option: Interpretation,
  side: string,
  language: Language,
): Candidate[] {
  const frames = option.frames.map((frame) => FRAMES[frame]);
  const lessons = lessonsOf(option, language);
  if (option.intents.length === 0) {
    return [
      {
        side,
        line: joined([...frames, ...(option.verbAlone ? [option.verbAlone] : [])], ' '),
        lessons,
      },
    ];
  }
  return option.intents.map((intent) => ({
    side,
    intent,
    line: joined([...frames, storedLine(intent)], ' '),
    lessons,
  }));
}

/** A name that the order coins goes in quotes, which say that it is meant as it stands. */
function storedLine({ order, args }: Intent): Text {
  const slots = Object.entries(order.slots).map(([name, slot]) => {
    const write: typeof slot.write = (value, language) => {
      const written = slot.write(value, language);
      return typeof value === 'string' && slot.isNew?.(value) ? `"${written}"` : written;
    };
    return [name, { ...slot, write }] as const;
  });
  return lineOf({ order: { ...order, slots: Object.fromEntries(slots) }, args });
}

function lessonsOf({ intents, used, unknown, verb }: Interpretation, language: Language): Lesson[] {
  const [intent] = intents;
  if (!intent) return [];
  const verbSaid = say(intent.order.verb, language);
  const values = intents.flatMap(({ args }) => Object.values(args).flat());
  const meantBy = ({ things }: Mark) => things.find(({ value }) => values.includes(value))?.name;
  const typos = [...used]
    .filter(
      ({ misspelt, things }) =>
        misspelt ?? (things.length > 0 && things.every(({ inPart }) => inPart)),
    )
    .map((mark) => ({ word: wordOf(mark), means: meantBy(mark) ?? verbSaid }));
  const hasVerb = verb === 'strong' || verb === 'weak';
  // With no verb and several unknown words, there is no telling which of them is the verb.
  const others = hasVerb || unknown.length === 1 ? unknown : [];
  return [
    ...typos,
    ...others.map((mark) => ({ word: wordOf(mark), means: hasVerb ? '' : verbSaid })),
  ];
}

const wordOf = ({ text, ending }: Mark) => text.slice(0, text.length - ending.length);

/** What the author noted as the price of each of so many orders. */
export function pricesIn(
  marks: readonly Mark[],
  orders: number,
  used: ReadonlySet<Mark>,
): (number | undefined)[] {
  const figures = marks.filter((mark) => mark.figure && !used.has(mark));
  const isSum = marks.some(({ text }) => text === '=');
  const noted = figures.filter(({ figure, inBrackets, relations }, at) => {
    const isAlone =
      inBrackets &&
      !isSum &&
      figures.every(
        (other, index) => index === at || other.chunk !== figures[at]?.chunk || !other.inBrackets,
      );
    return (
      figure?.kind === 'price' ||
      (figure?.kind === 'plain' && figure.from === undefined && (isAlone || relations.has('for')))
    );
  });
  const prices = noted.map(({ figure }) => figure?.value);
  const total = noted.find(({ start }) =>
    marks.some((sign) => sign.text === '=' && sign.end <= start),
  );
  if (orders === 1) return [total?.figure?.value ?? prices[0]];
  return prices.length === orders && !isSum ? prices : [];
}
