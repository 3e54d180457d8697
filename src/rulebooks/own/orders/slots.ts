/** A wording's parts as slots of the engine, so that the reader, forms and help know them. */
import {
  fold,
  isArticle,
  isHangul,
  isSmallWord,
  Lexicon,
  proseBetween,
  slot,
} from '../../../engine';
import { splits, tokenise, verbatim, words } from '../../../engine';
import type { Slot, Table, Term, Token } from '../../../engine';
import { isBlank, type Blank, type Part, type Wording } from './wording';

/** The words that tell one order from another, less the articles that people leave out. */
export function telling(text: string): string[] {
  return tokenise(text).flatMap(({ word }) => (isArticle(word) ? [] : word));
}

/** A word as the GM wrote it, which may be inflected, with the stems that let it be inflected otherwise. */
export function termOf(written: string): Term {
  const plain = written.split(' ').filter((word, at) => at > 0 || !isArticle(word));
  const last = fold(plain[plain.length - 1] ?? '');
  const stems = /[a-z]/.test(last)
    ? []
    : splits(last).filter(({ stem, ending }) => ending && stem.length >= (isHangul(stem) ? 1 : 3));
  const inflected = stems.map(({ stem }) => [...plain.slice(0, -1), stem].join(' '));
  return { ...verbatim(written), also: [plain.join(' '), ...inflected] };
}

/** Fixed words go by themselves, behind a sign that no slot's name can have. */
export const keyOfPart = (part: Part) => (isBlank(part) ? part.slot.name : `~${fold(part)}`);

/** `isAlone`: no other wording has its verb, so the "soldiers" of `recruit {n} soldiers` may go unsaid. */
export function slotsOf({ parts }: Wording, tableOf: (id: string) => Table, isAlone: boolean) {
  const hasText = parts.some((part) => isBlank(part) && part.slot.type.is === 'text');
  const amounts = parts.filter(isAmount);
  const entries = parts.map((part, at): [string, Slot] => {
    if (isBlank(part)) {
      const taker = worded(part, takerOf(part, parts.slice(at + 1), tableOf));
      return [
        keyOfPart(part),
        amounts.length > 1 && isAmount(part) ? tied(taker, part, parts) : taker,
      ];
    }
    const before = parts[at - 1];
    const isUnit = before !== undefined && isAmount(before);
    const fixed: Slot = {
      ...slot.keyword({ [keyOfPart(part)]: termOf(part) }, verbatim(part)),
      fixed: true,
    };
    return [
      keyOfPart(part),
      isUnit && isAlone && !hasText && amounts.length === 1 ? slot.maybe(fixed) : fixed,
    ];
  });
  return Object.fromEntries(entries);
}

const isAmount = (part: Part): part is Blank => isBlank(part) && part.slot.type.is === 'number';

const CONJUNCTIONS = ['and', 'и', 'et'];

/**
 * One of several amounts, which only its words tell from the others. The reader lets words come in any
 * sequence, so it would take "3 grain for 5 gold" for `{a} gold for {b} grain`.
 */
function tied(amount: Slot, blank: Blank, parts: readonly Part[]): Slot {
  const at = parts.indexOf(blank);
  const [before, after] = [parts[at - 1], parts[at + 1]].map((part) =>
    typeof part === 'string' ? new Lexicon<true>().addTerm(termOf(part), true) : undefined,
  );
  if (!before && !after) return amount;
  const rivalMarkers = parts
    .filter(isAmount)
    .map(markerOf)
    .filter(
      (word) => word !== undefined && word !== markerOf(blank) && !CONJUNCTIONS.includes(word),
    );
  return {
    ...amount,
    family: `amount ${blank.slot.name}`,
    match(tokens, from, scope) {
      if (rivalMarkers.includes(tokens[from - 1]?.word)) return [];
      const isLed = tokens.some((_, start) =>
        before
          ?.matches(tokens, start)
          .some(({ end }) => end === from - tokenise(blank.lead).length),
      );
      const found = amount.match(tokens, from, scope);
      return found.filter(({ end }) => (after ? after.matches(tokens, end).length > 0 : isLed));
    },
  };
}

const markerOf = ({ lead }: Blank) => telling(lead)[0];

function takerOf(blank: Blank, later: readonly Part[], tableOf: (id: string) => Table): Slot {
  const { name, type, own } = blank.slot;
  const label = verbatim(name.toUpperCase());
  const marker = markerOf(blank);
  // Of `명을`, the counter is a unit and the rest a particle.
  const ways = blank.suffix ? splits(fold(blank.suffix)) : [];
  const endings = ways.flatMap(({ stem, ending }) => (ending ? [ending] : [stem]));
  const markers = { after: marker ? [marker] : [], endings };
  if (type.is === 'number')
    return slot.count(label, { ...markers, units: ways.map(({ stem }) => stem) });
  if (type.is === 'ladder') {
    // By place, as an object would sort words that are numbers.
    const rungs = type.rungs.map((rung, at) => [`${name} ${at}`, termOf(rung.en)] as const);
    return slot.keyword(Object.fromEntries(rungs), label, markers);
  }
  if (type.is !== 'row') return { ...textSlot(label, blank, later[0]), after: markers.after };
  const of = tableOf(type.tab);
  return { ...slot.named(of, label, markers), field: { type: 'name', of, ...(own && { own }) } };
}

/** With the words around it, as the GM wrote them. */
function worded({ lead, suffix, slot: { type } }: Blank, taker: Slot): Slot {
  const fits = type.is === 'number' || type.is === 'text' || isEnding(suffix);
  const around = (text: string) =>
    `${lead} ${text}${fits ? suffix : ''}`.replace(/(?<=['’]) /, '').trim();
  const { field } = taker;
  return {
    ...taker,
    label: verbatim(around(taker.label.en)),
    field: lead && field.type !== 'listed' ? { ...field, lead: verbatim(lead) } : field,
    write: (value, language) => around(taker.write(value, language)),
  };
}

const isEnding = (suffix: string) => splits(`x${fold(suffix)}`).some(({ stem }) => stem === 'x');

/** Any words. Where something follows it in the wording, it may end at any word before the last. */
function textSlot(label: Term, blank: Blank, next: Part | undefined): Slot<string> {
  const marker = markerOf(blank);
  const follower = next && (isBlank(next) ? markerOf(next) : telling(next)[0]);
  const endsOf = (tokens: readonly Token[], at: number) => {
    if (!next) return [tokens.length];
    const ends = tokens.flatMap((_, end) => (end > at ? end : []));
    const marked = ends.filter((end) => tokens[end]?.word === follower);
    return marked.length
      ? marked.slice(-1)
      : ends.filter((end) => !isSmallWord(tokens[end - 1]?.word ?? ''));
  };
  const withoutSuffix = (text: string) =>
    text.length > blank.suffix.length && text.endsWith(blank.suffix)
      ? text.slice(0, text.length - blank.suffix.length)
      : text;
  return {
    ...slot.freeText(label),
    field: { type: 'text', example: aName },
    match(tokens, at) {
      const isLead =
        marker !== undefined && tokens[at]?.word === marker && tokens[at - 1]?.word !== marker;
      if (isLead) return [];
      return endsOf(tokens, at)
        .filter((end) => !tokens.slice(at, end).every(({ word }) => isSmallWord(word)))
        .map((end) => ({ value: withoutSuffix(proseBetween(tokens, at, end)), end, ending: '' }));
    },
  };
}

const aName = words('Dawn');
