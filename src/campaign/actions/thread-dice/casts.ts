/** Rolls as forums and bots print them. All text here is folded, with its labels marked. */
import { MARK, STRAY } from './labels';

/** What is printed of one roll, or of one die. */
export interface Cast {
  readonly dice?: string | undefined;
  /** The faces, or a total alone. The last may be what is added to them. */
  readonly numbers: readonly number[];
  /** They are in brackets, so even one alone is a face. */
  readonly areFaces?: boolean;
  readonly added?: number | undefined;
  readonly total?: number | undefined;
  /** It comes from a roller that can add nothing to its dice. */
  readonly unmodified?: boolean;
}

export interface FoundCast extends Cast {
  readonly end: number;
  /** Without a label, `1d6 2` could be anyone's talk. */
  readonly isPlain?: boolean;
}

export interface PlacedCast extends FoundCast {
  readonly start: number;
}

const UNMODIFIED = '\ue001';
const NUMBER = String.raw`[-+]?\d{1,10}`;
const LIST = String.raw`${NUMBER}(?:(?: ?[,+] ?-?| ?- ?| )\d{1,10}){0,199}`;
const NOTATION = String.raw`\d{0,4}[dкд](?:\d{1,10}|%)(?:[-+]\d{1,9}| [-+] \d{1,9}(?= ?[:=)\]]))?|-?\d{1,9}~-?\d{1,9}`;

const sticky = (pattern: string) => new RegExp(pattern, 'uy');
/** Tunaground, old and current: `.dice 1 100. = 57`, `[dice 1 100] 57`, `[1~100] 57`. */
const RANGE = sticky(
  String.raw`(?:(\.dice -?\d{1,9} -?\d{1,9} ?\.(?= ?=)|\[dice -?\d{1,9} -?\d{1,9} ?\])|\[(-?\d{1,9}~-?\d{1,9})\]) ?[=:→]? ?(${NUMBER})(?![a-z\d~]|[.,:/-]\d)`,
);
/** Avrae's `3d6 (`, Discourse's `3d6:`, and SMF's or PunBB's `Rolled (3d6) :`. */
const DICE = sticky(
  String.raw`(?:rolled )?[(\[]?(${NOTATION})(${UNMODIFIED})?[)\]]?( ?[=:→] ?| ?(?=[(\[])|[ \n])`,
);
const FACES = sticky(String.raw`[(\[](${LIST})[)\]](?: ?([-+]) ?(\d{1,9}))?`);
const NUMBERS = sticky(LIST);
const FACES_AFTER = sticky(String.raw` ?[(\[](\d{1,10}(?:[ ,+]{1,3}\d{1,10}){1,199})[)\]]`);
const TOTAL = sticky(
  String.raw`(?: ?[=→] ?|,?[ \n](?:total|result) ?:? ?)(${NUMBER})(?![\p{L}\d]|[.,]\d)`,
);
/** The number is part of a decimal, a sum, a time, a word or a wish. */
const GOES_ON = sticky(
  String.raw`[\p{L}\d]|[.,:/-]\d| ?[+=~%*<>?]| (?:(?:or|and) (?:less|more|under|over|below|above|lower|higher|better)|(?:или|и) (?:меньше|больше|ниже|выше)|ou (?:moins|plus))| ?(?:이하|이상|미만|초과)`,
);

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function numbersIn(list: string): number[] {
  return (list.match(/(?:- ?)?\d+/g) ?? []).map((number) => Number(number.replace(' ', '')) + 0);
}

/** `= 12` after the last of several dice. */
export function totalAt(text: string, at: number): number | undefined {
  const [, total] = matchAt(TOTAL, text, at) ?? [];
  return total === undefined ? undefined : Number(total);
}

/** Faces, a total, or both, with no dice before them. */
export function numbersAt(text: string, at: number): FoundCast | undefined {
  const faces = matchAt(FACES, text, at);
  const list = faces ?? matchAt(NUMBERS, text, at);
  if (!list) return undefined;
  let end = at + list[0].length;
  let numbers = numbersIn(faces?.[1] ?? list[0]);
  let total: number | undefined;

  const after = numbers.length === 1 && !faces ? matchAt(FACES_AFTER, text, end) : null;
  const stated = after ? null : matchAt(TOTAL, text, end);
  if (after) [total, numbers] = [numbers[0], numbersIn(after[1] ?? '')];
  if (stated) total = Number(stated[1]);
  end += (after ?? stated)?.[0].length ?? 0;
  if (matchAt(GOES_ON, text, end)) return undefined;
  const added = faces?.[3] === undefined ? undefined : Number(`${faces[2] ?? ''}${faces[3]}`);
  return { numbers, areFaces: faces !== null, added, total, end };
}

/** A roll that is printed with its dice. */
export function castAt(text: string, at: number): FoundCast | undefined {
  const range = matchAt(RANGE, text, at);
  if (range) {
    return { dice: range[1] ?? range[2], numbers: [Number(range[3])], end: at + range[0].length };
  }
  const [lead, dice = '', unmodified, separator] = matchAt(DICE, text, at) ?? [];
  const found = lead === undefined ? undefined : numbersAt(text, at + lead.length);
  if (!found) return undefined;
  const endsLine = /^\n?$/.test(text.charAt(found.end));
  if (separator === '\n' && !endsLine) return undefined;
  const isSure = found.areFaces === true || found.total !== undefined;
  // In a paste that has lost its line breaks, the next post's number may follow one die's result.
  const isCut = !isSure && !endsLine && /^1?[dкд]|~/.test(dice);
  return {
    ...found,
    numbers: isCut ? found.numbers.slice(0, 1) : found.numbers,
    dice: dice.replace('%', '100'),
    unmodified: unmodified !== undefined,
    isPlain: !isSure && separator === ' ',
  };
}

const CAST_START = /\.dice |\[dice |\[-?\d{1,9}~|(?<![\p{L}\d~])(?:\d{0,4}[dкд][\d%]|-?\d{1,9}~)/gu;

/** Every roll in a text that is plainly one. */
export function castsIn(text: string): PlacedCast[] {
  const casts: PlacedCast[] = [];
  for (let start = CAST_START.exec(text); start; start = CAST_START.exec(text)) {
    const cast = castAt(text, start.index);
    if (!cast || cast.isPlain) continue;
    casts.push({ ...cast, start: start.index });
    CAST_START.lastIndex = cast.end;
  }
  return casts;
}

const REASON = String.raw`(${MARK}(?: \([^()\n]{0,80}\))?)`;
/** Dice Maiden: `Request: 3d6 Roll: [4, 2, 6] = 12 Reason: label`, or `label:` before `Roll`. */
const MAIDEN = new RegExp(
  String.raw`request: \[?(?:[/!]roll )?(?:\([^()\n]{1,200}\) )?(\S{1,30}?(?: [-+] \d{1,9})?)(?: ! [^\n]{1,200}?)?\]? (?:${REASON}: )?rolls?: ([-+\d ,[\]]{1,400}(?:=|result:) ${NUMBER})(?: reason: (?:${REASON})?)?`,
  'gu',
);
/** XenForo: `Anna threw 3 6-faced dice. Reason: label Total: 12`, and then the faces. */
const XENFORO =
  /threw (?:an? |(\d{1,4}) )?(\d{1,10})-faced di(?:ce|e)\.?(?:\s(?:for|reason):)?\s?([^\n]{0,200}?)\s?total:\s?(\d{1,10})((?:\s\d{1,10}(?!\S)){0,400})/gu;
/** `.dice 1 100. = 57 label` */
const LABEL_LAST = new RegExp(String.raw`^((?:(?!${MARK}).){1,400}?)[ (]{1,2}(${MARK})\)?$`, 'gmu');

/** With each roll after its label, where a bot or a player has put the label last. */
export function labelsFirst(text: string): string {
  return text
    .replace(
      MAIDEN,
      (_, dice: string, label: string | undefined, roll: string, reason?: string) => {
        const named = reason ?? label;
        // A label that is not waiting keeps its words, which follow its mark.
        return named === STRAY
          ? `\n${named}${dice} ${roll} `
          : `\n${named ? `${named}: ` : ''}${dice} ${roll}\n`;
      },
    )
    .replace(
      XENFORO,
      (_, count = '1', sides: string, reason: string, total: string, shown: string) => {
        const faces = facesShown(numbersIn(shown), Number(count));
        const roll = faces.length > 0 ? `(${faces.join(', ')}) = ${total}` : `= ${total}`;
        return `\n${reason ? `${reason}: ` : ''}${String(count)}d${sides}${UNMODIFIED} ${roll}\n`;
      },
    )
    .replace(LABEL_LAST, (line, before: string, label: string) =>
      castsIn(before).pop()?.end === before.length ? `${label}: ${before}` : line,
    );
}

/** XenForo draws each face, and a drawing is copied as its number twice. */
function facesShown(numbers: readonly number[], count: number): readonly number[] {
  const isDoubled =
    numbers.length === 2 * count && numbers.every((face, at) => face === numbers[at - (at % 2)]);
  return isDoubled ? numbers.filter((_, at) => at % 2 === 0) : numbers;
}
