/** A roll's label in each language, and finding labels in a text. The dice themselves go by the neutral one. */
import { cached } from '../../../engine/collections';
import type { WantedRoll } from '../../../engine/dice/wanted';
import type { Rulebook } from '../../../engine/rulebook';
import { LANGUAGES, type Language, type Words } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { asPattern } from '../../../engine/thread/lines/names';
import * as texts from './texts';

export type Labelled = Pick<WantedRoll, 'label' | 'rule' | 'subject'>;

/** The neutral label is English already. So it stays, as it does for a rule with no short name. */
export function labelIn(language: Language, roll: Labelled, books: readonly Rulebook[]): string {
  const { label, rule, subject } = roll;
  const known = wordsOf(books, rule);
  const said = (id: string) => known.get(id)?.[language];
  const name = said(rule);
  if (language === 'en' || name === undefined) return label;

  const [, count, again] = /(?: (#\d+))?( again)?$/.exec(label) ?? [];
  const parts = [
    ...subject.map((part) => said(part) ?? part),
    count,
    again && texts.again[language],
  ];
  const about = parts.filter(Boolean).join(' ');
  return about ? `${name} — ${about}` : name;
}

const wordMaps = new WeakMap<object, ReadonlyMap<string, Words>>();

/** A map, since a side may be called `constructor`. */
function wordsOf(books: readonly Rulebook[], rule: string): ReadonlyMap<string, Words> {
  const book = books.find(({ id }) => rule.startsWith(`${id}/`));
  const known = book?.presentation.rollWords ?? texts.commonRollWords;
  return cached(wordMaps, known, () => new Map(Object.entries(known)));
}

/** What to call each roll. Two that would read alike keep their neutral labels. */
export function labelsIn(
  language: Language,
  rolls: readonly Labelled[],
  books: readonly Rulebook[],
): (roll: Labelled) => string {
  const counts = new Map<string, number>();
  const keyFor = (roll: Labelled) => keyOf(labelIn(language, roll, books));
  for (const key of rolls.map(keyFor)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (roll) => (counts.get(keyFor(roll)) === 1 ? labelIn(language, roll, books) : roll.label);
}

function keyOf(label: string): string {
  return fold(label).replace(/ [—–-](?= )/, '');
}

/** Without the rulebook's id, which says nothing of the roll. */
function wordsIn(label: string): string[] {
  return label.replace(/^[a-z]+\//, '').match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Not a number, nor a word as slight as `de`. */
const TELLING = /\p{L}{3}|\p{L}\d|\p{Script=Hangul}{2}/u;

/** A character of private use stands for each label that is found, and one for any other label. */
export const STRAY = '\ue000';
export const MARK = String.raw`[\ue000\u{f0000}-\u{ffffd}]`;
const FIRST_MARK = 0xf0000;
const RULE_ID = String.raw`(?<![\w/.-])[a-z]{1,30}/[a-z][a-z-]{0,40}`;

export class LabelFinder<Roll extends Labelled> {
  private readonly places = new Map<string, number>();
  /** By each word of the labels, the rolls that have it. */
  private readonly holders = new Map<string, Set<Roll>>();
  private readonly starts: RegExp;
  private readonly longest: number;

  constructor(
    private readonly rolls: readonly Roll[],
    books: readonly Rulebook[],
  ) {
    for (const language of LANGUAGES) {
      const labelOf = labelsIn(language, rolls, books);
      rolls.forEach((roll, at) => {
        const key = keyOf(labelOf(roll));
        this.places.set(key, at);
        for (const word of wordsIn(key)) cached(this.holders, word, () => new Set()).add(roll);
      });
    }
    this.longest = [...this.places.keys()].reduce((most, key) => Math.max(most, key.length), 0);
    const names = [
      ...books.map(({ presentation }) => presentation.rollWords ?? {}),
      texts.commonRollWords,
    ]
      .flatMap((known) => Object.entries(known))
      .flatMap(([id, { ru, ko, fr }]) => (id.includes('/') ? [ru, ko, fr] : []))
      .map((name) => asPattern(fold(name)))
      .sort((a, b) => b.length - a.length);
    this.starts = new RegExp(`(${RULE_ID})|(?<!\\p{L})(?:${names.join('|')})(?!\\p{L})`, 'gu');
  }

  rollOf(mark: string): Roll | undefined {
    return this.rolls[(mark.codePointAt(0) ?? 0) - FIRST_MARK];
  }

  /** The only roll whose label has every word of `part`, which is folded. */
  rollWith(part: string): Roll | undefined {
    const words = wordsIn(part);
    if (!words.some((word) => TELLING.test(word))) return undefined;
    const [first = new Set<Roll>(), ...others] = words.map((word) => this.holders.get(word));
    const [only, rival] = [...first].filter((roll) => others.every((rolls) => rolls?.has(roll)));
    return rival ? undefined : only;
  }

  /** `text` is folded. */
  marked(text: string): string {
    const { starts } = this;
    let [marked, at] = ['', 0];
    for (let start = starts.exec(text); start; start = starts.exec(text)) {
      const found = this.labelAt(text, start.index);
      const isStray = start[1] !== undefined || text.startsWith(' — ', starts.lastIndex);
      if (!found && !isStray) continue;
      marked += text.slice(at, start.index) + (found?.mark ?? STRAY);
      at = start.index + (found?.length ?? 0);
      if (found) starts.lastIndex = at;
    }
    return marked + text.slice(at);
  }

  /** The longest label that fits: `A 2: 5` is about `A 2`, even if `A` is waiting too. */
  private labelAt(text: string, start: number): { mark: string; length: number } | undefined {
    const [line = ''] = text.slice(start, start + this.longest + 12).split('\n', 1);
    for (let length = line.length; length > 0; length--) {
      if (!/^(?:[ :=→,()[\]]|$)/.test(line.charAt(length))) continue;
      const place = this.places.get(line.slice(0, length).replace(/ [—–-](?= )/, ''));
      if (place === undefined || /^ #\d/.test(line.slice(length))) continue;
      return { mark: String.fromCodePoint(FIRST_MARK + place), length };
    }
    return undefined;
  }
}
