import { exact } from './exact';

export type DecimalMark = '.' | ',';

export interface ParsedNumber {
  /** For a percentage, the fraction: `30%` is 0.3. */
  readonly value: number;
  readonly percent: boolean;
  readonly signed: boolean;
}

const LONGEST = 40;
/** Normalising makes plain digits of these, so `100¹` with its footnote would be 1001. */
export const NOT_A_DIGIT = /\p{No}/u;
const SIGN = /^[-+−–]/;
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const WITH_MARK = {
  '.': /^(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+|[1-9]\d{0,2}(?:'\d{3})+)(?:\.(\d+))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?: \d{3})+|[1-9]\d{0,2}(?:'\d{3})+)(?:,(\d+))?$/,
};
const MULTIPLIERS: readonly (readonly [RegExp, number])[] = [
  [/ ?(kk|кк|m|млн\.?|миллион(?:а|ов)?|millions?)$/, 1e6],
  [/ ?(k|к|тыс\.?|тысяч[аиу]?|thousand|mille)$/, 1e3],
];
const KOREAN_UNITS = [
  ['억', 1e8],
  ['만', 1e4],
  ['천', 1e3],
  ['백', 100],
  ['십', 10],
] as const;

/**
 * Reads `100 000`, `1,5`, `30%`, `30k`, `30к` or `3만 5천`. `1,000` is one or a thousand, so without
 * a known decimal mark it is ambiguous.
 */
export function parseFigure(
  text: string,
  mark?: DecimalMark,
): ParsedNumber | 'ambiguous' | undefined {
  if (text.length > LONGEST || NOT_A_DIGIT.test(text)) return undefined;
  const { body, percent, sign } = dissect(text);
  const size = /[억만천백십]/.test(body) ? korean(inDigits(body)) : scaled(body, mark);
  if (typeof size !== 'number') return size;
  const value = exact(size).times(sign && sign !== '+' ? -1 : 1);
  return { value: (percent ? value.times(0.01) : value).toNumber(), percent, signed: sign !== '' };
}

/** The decimal mark that these texts show their author to use, unless they show none or both. */
export function decimalMarkOf(texts: readonly string[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const text of texts) {
    if (text.length > LONGEST || !/\d[.,]\d/.test(text)) continue;
    const { body } = dissect(text);
    const [point, comma] = [WITH_MARK['.'].test(body), WITH_MARK[','].test(body)];
    if (point !== comma) marks.add(point ? '.' : ',');
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

function dissect(text: string) {
  const clean = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(/’/g, "'").trim();
  const sign = SIGN.exec(clean)?.[0] ?? '';
  const percent = clean.endsWith('%');
  return { sign, percent, body: clean.slice(sign.length, percent ? -1 : undefined).trim() };
}

function scaled(body: string, mark?: DecimalMark): number | 'ambiguous' | undefined {
  for (const [suffix, factor] of MULTIPLIERS) {
    if (!suffix.test(body)) continue;
    // `1,500k` could be either, whatever the author's habit with plain thousands.
    const size = digits(body.replace(suffix, ''));
    return typeof size === 'number' ? exact(size).times(factor).toNumber() : size;
  }
  return digits(body, mark);
}

function digits(body: string, mark?: DecimalMark): number | 'ambiguous' | undefined {
  if (/^\d+(\.\d+)?e[-+]?\d{1,2}$/.test(body)) return Number(body);
  const ambiguous = AMBIGUOUS.test(body);
  if (ambiguous && !mark) return 'ambiguous';
  const parts =
    ambiguous && mark
      ? WITH_MARK[mark].exec(body)
      : (WITH_MARK['.'].exec(body) ?? WITH_MARK[','].exec(body));
  if (!parts || body === '') return undefined;
  return Number(`0${parts[1]?.replace(/\D/g, '') ?? ''}.${parts[2] ?? '0'}`);
}

/** `삼만 5천` as `3만5천`. A space between two digits stays, so `1 2만` is not twelve myriads. */
function inDigits(body: string): string {
  return body
    .replace(
      /[일이삼사오육칠팔구](?=[억만천백십])/g,
      (digit) => `${'영일이삼사오육칠팔구'.indexOf(digit)}`,
    )
    .replace(/ ?([억만천백십]) ?/g, '$1');
}

/** Korean counts in myriads: `3만5천` is 3 x 10,000 + 5 x 1,000, and `2천만` is 2,000 x 10,000. */
function korean(body: string, level = 0): number | undefined {
  const unit = KOREAN_UNITS[level];
  if (!unit) {
    const size = digits(body, '.');
    return typeof size === 'number' ? size : undefined;
  }
  const [name, factor] = unit;
  const [before = '', after, ...more] = body.split(name);
  if (after === undefined) return korean(body, level + 1);
  const count = before ? korean(before, level + 1) : 1;
  const rest = after ? korean(after, level + 1) : 0;
  if (count === undefined || rest === undefined || rest >= factor || more.length) return undefined;
  return exact(count).times(factor).plus(rest).toNumber();
}
