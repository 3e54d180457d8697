import {
  isPastLimits,
  MOST_DICE,
  MOST_SIDES,
  parseDice,
  writeDice,
  type DiceSpec,
} from '../numbers/dice';
import type { DecimalMark } from '../numbers/parse';
import { joined, term, type Language, type Term, type Text } from '../text/language';
import { glossary, Lexicon } from '../text/lexicon';
import { LOCALES } from '../text/locales';
import { tidy } from '../text/tokens';
import type { Table, Value } from './table';
import * as texts from './texts';

export type Scalar = string | number | boolean;

/** A cell that is not blank: its value, and what its number format makes of it. */
export interface FilledCell {
  readonly value: Scalar;
  readonly format?: 'percent' | 'date' | undefined;
}

/** What can be named in a cell: a row of one table, or a side of any rulebook. */
export type Referent = Table | 'side';

export interface CellContext {
  readonly decimalMark?: DecimalMark | undefined;
  /** Whose habits the cell was typed with. */
  readonly language?: Language | undefined;
  names(of: Referent): Lexicon<string>;
}

/** For a text that is read apart from any tab, such as the answer to a prompt. */
export const NO_SURROUNDINGS: CellContext = { names: () => new Lexicon() };

export class Misread {
  constructor(readonly hint?: Text) {}
}

/** A type of cell: how it is read, written and shown. */
export interface Kind<T extends Value> {
  readonly expected: Text;
  /** What a blank cell means. Without it the cell is required. */
  readonly blank?: T;
  read(entry: FilledCell, surroundings: CellContext): T | Misread;
  write(value: T, language: Language): Scalar | null;
  /** For an effect or a price: the same kind, which can also name these stocks, by column. */
  naming?(stocks: Readonly<Record<string, Term>>): Kind<Value>;
  readonly looks: 'name' | 'prose' | 'number' | 'whole' | 'percent' | 'checkbox';
  readonly choices?: readonly Term[];
  readonly refers?: Referent;
  /** The cell names a stock of the side in this column of its row. */
  readonly stockOf?: string;
  /** The cell holds several values, so no dropdown fits it. */
  readonly several?: true;
  readonly least?: number | undefined;
  readonly most?: number | undefined;
  /**
   * For a percentage; 1 unless stated. A formula, which sees no formats, takes a number below this
   * for a fraction and refuses any other. A turn does the reverse with a number that has no format.
   */
  readonly fractionsBelow?: number;
}

/** A blank cell reads as `blank`. */
export function orElse<T extends Value>(kind: Kind<T>, blank: NoInfer<T>): Kind<T> {
  return { ...kind, blank };
}

/** A blank cell reads as null, and null clears the cell. */
export function optional<T extends Value>(kind: Kind<T>): Kind<T | null> {
  return {
    ...kind,
    blank: null,
    write: (value, language) => (value === null ? null : kind.write(value, language)),
  };
}

export function name(): Kind<string> {
  return {
    expected: texts.aName,
    looks: 'name',
    read: ({ value, format }) =>
      format === 'date' ? new Misread(texts.isADate) : tidy(String(value)),
    write: (value) => value,
  };
}

export function prose(): Kind<string> {
  return {
    expected: texts.someText,
    looks: 'prose',
    blank: '',
    read: ({ value }) => String(value).normalize('NFC').trim(),
    write: (value) => value || null,
  };
}

const yesOrNo = glossary({
  yes: term('yes', { also: 'true, y, ○, ◯, ⭕, 1, +, ✓, ✔, ☑, ✅, on' }),
  no: term('no', { also: 'false, n, 0, -, ☐, ❌, off' }),
});

/** Koreans answer O for yes and X for no. Elsewhere a cross is how a box is ticked. */
export const isCross = (value: Scalar | undefined) => /^[xｘ×✕✗✘]$/i.test(tidy(String(value)));
export const isRing = (value: Scalar | undefined) => /^[oｏ○◯⭕]$/i.test(tidy(String(value)));

export function flag(): Kind<boolean> {
  return {
    expected: texts.yesOrNo,
    looks: 'checkbox',
    blank: false,
    read: ({ value }, { language = 'en' }) => {
      if (isCross(value)) return !LOCALES[language].crossMeansNo;
      const answer = lookUp(yesOrNo(), value);
      return answer instanceof Misread ? new Misread() : answer === 'yes';
    },
    write: (value) => value,
  };
}

/** One of a few words. Rules see its id, whatever the language of the cell. */
export function choice<Id extends string>(terms: Readonly<Record<Id, Term>>): Kind<Id> {
  const lexicon = glossary(terms);
  const choices = Object.values<Term>(terms);
  return {
    expected: texts.oneOf({ choices: joined(choices) }),
    looks: 'name',
    choices,
    read: ({ value }) => lookUp(lexicon(), value),
    write: (id, language) => terms[id][language],
  };
}

/** The name of a row elsewhere. Rules see it as that row spells it. */
export function reference(to: Referent): Kind<string> {
  return {
    expected: to === 'side' ? texts.aSide : texts.aNameFrom({ tab: to.name }),
    looks: 'name',
    refers: to,
    read: ({ value }, surroundings) => lookUp(surroundings.names(to), value),
    write: (value) => value,
  };
}

/** Values separated by commas. */
export function listOf<T extends Value>(kind: Kind<T>): Kind<readonly T[]> {
  return {
    ...kind,
    looks: 'prose',
    several: true,
    blank: [],
    read: (entry, surroundings) => {
      const text = String(entry.value);
      // A name may itself hold a comma; a list of such names is separated by semicolons.
      const isOneName = kind.refers && surroundings.names(kind.refers).named(text).length > 0;
      const whole = isOneName ? kind.read(entry, surroundings) : new Misread();
      if (!(whole instanceof Misread)) return [whole];
      const parts = text.split(text.includes(';') ? /[;\n]/ : /[,\n]/).filter(tidy);
      const values = parts.map((value) => kind.read({ value }, surroundings));
      return values.find((value) => value instanceof Misread) ?? (values as T[]);
    },
    write: (values, language) => {
      const parts = values.map((value) => String(kind.write(value, language)));
      return parts.join(parts.some((part) => part.includes(',')) ? '; ' : ', ') || null;
    },
  };
}

export function diceKind(): Kind<DiceSpec> {
  return {
    expected: texts.someDice,
    looks: 'name',
    read: ({ value }) => {
      const limits = texts.diceLimits({ dice: MOST_DICE, sides: MOST_SIDES });
      const typed = String(value);
      return parseDice(typed) ?? new Misread(isPastLimits(typed) ? limits : undefined);
    },
    write: writeDice,
  };
}

function lookUp<T extends string>(lexicon: Lexicon<T>, value: Scalar): T | Misread {
  const names = lexicon.named(String(value));
  if (names.length > 1) return new Misread(texts.couldBe({ names: names.join(', ') }));
  if (names[0] !== undefined) return names[0];
  const nearest = lexicon.nearest(String(value));
  return new Misread(nearest === undefined ? undefined : texts.didYouMean({ nearest }));
}
