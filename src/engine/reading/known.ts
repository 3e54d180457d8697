/** All the words that one side can use: the languages', its rulebook's, its own names, the GM's. */
import { cached } from '../collections';
import { meansIgnore, vocabulary } from '../common/vocabulary';
import type { Order, Slot } from '../orders/order';
import type { Rulebook } from '../rulebook';
import { NO_SURROUNDINGS } from '../tables/kinds';
import { spellings, type Term } from '../text/language';
import type { Lexicon } from '../text/lexicon';
import { fold, tokenise } from '../text/tokens';
import type { View } from '../view';
import type { World } from '../world';
import { Dictionary } from './dictionary';
import type { NamedThing } from './idiom';
import type { Grammar } from './languages/grammar';
import type { Sense, Thing } from './senses';
import { entriesOf, phrasesIn, type VocabularyEntry, type Vocabulary } from './vocabulary';
import { wordsIn } from './words';

/** By what they were made from: a language, a rulebook, or a table's names. */
const made = new WeakMap<object, Map<Grammar, Dictionary>>();

function dictionaryOf(
  source: object,
  grammar: Grammar,
  entries: () => VocabularyEntry[],
): Dictionary {
  const byGrammar = cached(made, source, () => new Map<Grammar, Dictionary>());
  const isIts = ({ phrase }: VocabularyEntry) =>
    grammar.script.test(phrase) || !/\p{L}/u.test(phrase);
  return cached(byGrammar, grammar, () => new Dictionary(grammar, entries().filter(isIts)));
}

export const commonWords = (grammar: Grammar) =>
  dictionaryOf(grammar, grammar, () => entriesOf(grammar.vocabulary));

export class KnownWords {
  private readonly byGrammar = new Map<Grammar, Dictionary[]>();
  private taughtEntries?: VocabularyEntry[];

  constructor(
    private readonly world: World,
    private readonly view: View,
    private readonly rulebook: Rulebook,
  ) {}

  in(grammar: Grammar): readonly Dictionary[] {
    return cached(this.byGrammar, grammar, () => {
      const { rulebook, view } = this;
      const own = rulebook.rules.reading?.vocabulary[grammar.language] ?? {};
      const named = (things: readonly NamedThing[]) =>
        things.flatMap((each) => entriesFor(each, own));
      const tables = new Map(
        slotsOf(rulebook.rules.orders).flatMap(({ field, family }) =>
          field.type === 'name' ? [[family, view.names(field.of)] as const] : [],
        ),
      );
      return [
        commonWords(grammar),
        dictionaryOf(rulebook, grammar, () => [
          ...entriesOf(own),
          ...rulebook.rules.orders.flatMap((order) => verbEntries(order, grammar)),
          ...named(keywordsOf(rulebook.rules.orders)),
        ]),
        ...[...tables].map(([type, names]) =>
          dictionaryOf(names, grammar, () => named(namesIn(names, type))),
        ),
        dictionaryOf(this, grammar, () =>
          named([
            ...sidesOf(this.world, rulebook),
            ...(rulebook.rules.reading?.things?.(view) ?? []),
          ]),
        ),
      ];
    });
  }

  /** The rows of Vocabulary. They overrule every other meaning of their words. */
  taught(grammar: Grammar, meanings: (phrase: string) => readonly Sense[]): Dictionary {
    this.taughtEntries ??= this.world.rows(vocabulary).flatMap(({ word, means }) => {
      const senses = meansIgnore(means) ? [NEUTRAL] : meanings(means);
      return senses.map((sense) => ({ phrase: word, sense }));
    });
    return dictionaryOf(this.taughtEntries, grammar, () => this.taughtEntries ?? []);
  }
}

const NEUTRAL: Sense = { is: 'group', group: 'neutral' };

/** Sides are spoken of by name, whether or not any order takes one. */
function sidesOf(world: World, rulebook: Rulebook): NamedThing[] {
  const isTaken = slotsOf(rulebook.rules.orders).some(({ family }) => family === rulebook.sides.id);
  return isTaken ? [] : namesIn(world.names(rulebook.sides), rulebook.sides.id);
}

/** With the slots that stand behind a word of their own. */
function slotsOf(orders: readonly Order[]): Slot[] {
  return orders
    .flatMap(({ slots }) => Object.values(slots))
    .flatMap((slot) => (slot.led ? [slot, slot.led.slot] : [slot]));
}

function verbEntries({ verb }: Order, { language }: Grammar): VocabularyEntry[] {
  const sense: Sense = { is: 'cue', verb: verb.en, strength: 'strong' };
  return [verb[language], ...(verb.also ?? [])].map((phrase) => ({ phrase, sense }));
}

/** They are cached with the rulebook, so they are read without any campaign's names. */
function keywordsOf(orders: readonly Order[]): NamedThing[] {
  const scope = { ...NO_SURROUNDINGS, rulebooks: [] };
  const valueOf = (slot: Slot, { en }: Term) => slot.match(tokenise(en), 0, scope).pop()?.value;
  const distinct = new Map(
    slotsOf(orders).map((slot) => [`${slot.family} ${slot.label.en}`, slot]),
  );
  return [...distinct.values()].flatMap((slot): NamedThing[] => {
    const type = slot.family;
    if (slot.led) return [{ type, value: null, spellings: spellings(slot.led.by) }];
    return (slot.field.type === 'choice' ? slot.field.choices : []).map((term) => ({
      type,
      value: valueOf(slot, term) ?? null,
      spellings: spellings(term),
      onlyWhole: true,
    }));
  });
}

export function namesIn(names: Lexicon<string>, type: string): NamedThing[] {
  return [...names.spellings()].map(([value, all]) => ({ type, value, spellings: all }));
}

/** Its spellings, the vocabulary's words for it, and each word of a name that has several. */
function entriesFor(named: NamedThing, { things = {} }: Vocabulary): VocabularyEntry[] {
  const { type, value, spellings: all, onlyWhole } = named;
  const sense: Thing = { is: 'thing', type, value, name: all[0] ?? '' };
  const others = Object.keys(things)
    .filter((name) => all.some((spelling) => fold(spelling) === fold(name)))
    .flatMap((name) => phrasesIn(things[name]));
  const parts = all
    .slice(0, onlyWhole ? 0 : 1)
    .map((spelling) => wordsIn(spelling).filter(({ kind }) => kind === 'word'))
    .flatMap((words) => (words.length > 1 && value !== null ? words : []))
    .filter(({ folded }) => /^\p{L}{4,}$|^[가-힣]{2,}$/u.test(folded));
  return [
    ...[...all, ...others].map((phrase) => ({ phrase, sense })),
    ...parts.map(({ text }) => ({ phrase: text, sense: { ...sense, inPart: true as const } })),
  ];
}
