/** Finds the words of a clause that may be a new name. */
import en from '../../../../locales/en/vocabulary/islands.json';
import fr from '../../../../locales/fr/vocabulary/islands.json';
import ko from '../../../../locales/ko/vocabulary/islands.json';
import ru from '../../../../locales/ru/vocabulary/islands.json';
import {
  dictionaryForm,
  fold,
  isHangul,
  isHarmless,
  isNumberWord,
  isUnknown,
  thingOf,
} from '../../../engine';
import type { Clause, Draft, Mark } from '../../../engine';
import { create } from '../creatures/create';
import { isSmallWord } from '../shared/slots';
import { creatures } from '../tables/creatures';
import { islands } from '../tables/islands';

/** A name in a row of Orders is judged without looking its words up, so these match as written. */
export function isListed(word: string, group: 'naming' | 'trait neutral' | 'unnamed'): boolean {
  const folded = fold(word);
  return [en, ru, ko, fr]
    .flatMap(({ groups }) => groups[group].split(', '))
    .some((entry) =>
      entry.endsWith('*') ? folded.startsWith(fold(entry.slice(0, -1))) : folded === fold(entry),
    );
}

/** A name that was surely meant as one: a few words, with no figure, preposition or case ending. */
export function isClean(name: string, count: number | null = null): boolean {
  const parts = name.split(' ');
  const isPlural = (count ?? 1) > 1 && /(?<![su])s$|^[а-я]/.test(name);
  const isInflected = isPlural || /(ов|ев|[^аеиоу]у|ию|[을를])$|[가-힣] /.test(name);
  return (
    parts.length <= 3 &&
    !isInflected &&
    !(parts.length > 1 && parts.some(isNumberWord)) &&
    !/[,:;()\d]/.test(name) &&
    !parts.some((part) => isSmallWord(part) || isListed(part, 'naming'))
  );
}

/** Those in quotes, after “called”, or not known. */
export function newWords(draft: Pick<Draft, 'used'>, { marks, line, language }: Clause) {
  const free = marks.filter(
    (mark) =>
      !draft.used.has(mark) &&
      !mark.isSign &&
      !mark.figure &&
      !mark.inBrackets &&
      !(mark.glued && !mark.inQuotes),
  );
  const caller = marks.findIndex(({ groups }) => groups.has('called'));
  const isKorean = marks.some(({ text }) => isHangul(text));
  const isName = (mark: Mark) =>
    isUnknown(mark) ||
    mark.misspelt === true ||
    mark.groups.has('item') ||
    mark.groups.has('creature') ||
    mark.forms.includes('ornament');
  const isProper = (mark: Mark) =>
    /^\p{Lu}/u.test(mark.text) &&
    mark.start > 0 &&
    !thingOf(mark, islands.id) &&
    !thingOf(mark, creatures.id) &&
    !isHarmless(mark) &&
    mark.cues.length === 0;
  const called =
    caller < 0 || isKorean
      ? undefined
      : free.find(({ start }) => start > (marks[caller]?.start ?? 0));
  // A name follows its count or the word “champion”. Korean puts it before a count.
  const isIntroduced = (mark: Mark) => {
    const words = marks.filter(({ isSign }) => !isSign);
    const [before, after] = [words[words.indexOf(mark) - 1], words[words.indexOf(mark) + 1]];
    const introduces = (other?: Mark) =>
      other !== undefined &&
      (other.figure !== undefined ||
        other.groups.has('alive') ||
        thingOf(other, create.slots.champion.family) !== undefined);
    return (
      introduces(before) ||
      (isKorean && introduces(after)) ||
      before?.groups.has('trait') === true ||
      (isKorean ? after : before)?.cues.length
    );
  };
  const first =
    free.find(({ inQuotes }) => inQuotes) ??
    called ??
    free.find((mark) => isProper(mark) && isIntroduced(mark)) ??
    free.find((mark) => mark.groups.has('item') || mark.groups.has('creature')) ??
    free.find((mark) => isName(mark) && isIntroduced(mark)) ??
    free.find((mark) => isProper(mark) && mark.things.length === 0);
  if (!first) return undefined;
  const belongs = (mark: Mark | undefined) =>
    mark !== undefined &&
    free.includes(mark) &&
    mark.chunk === first.chunk &&
    (first.inQuotes ? mark.inQuotes : isName(mark) || (isProper(mark) && isProper(first)));
  let [from, to] = [marks.indexOf(first), marks.indexOf(first)];
  while ((!isKorean && belongs(marks[to + 1])) || (first.inQuotes && belongs(marks[to + 1]))) to++;
  while (
    first !== called &&
    belongs(marks[from - 1]) &&
    marks[from - 1]?.forms.includes('ornament')
  )
    from--;
  const run = marks.slice(from, to + 1);
  const typed = line.slice(run[0]?.start, (marks[to]?.end ?? 0) - (marks[to]?.ending.length ?? 0));
  const count = marks.find(({ figure }) => figure?.kind === 'plain')?.figure?.value ?? null;
  const isGiven = first.inQuotes || first === called;
  const name = isGiven
    ? typed
    : capitalised(
        isProper(first) && isClean(typed, count) ? typed : dictionaryForm(typed, language),
      );
  return { marks: run, name, isCertain: isGiven || (fold(name) === fold(typed) && isClean(typed)) };
}

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
