/** Other words for the verbs that GMs' orders usually have, so that "we construct" is read as "build". */
import en from '../../../../locales/en/vocabulary/own.json';
import fr from '../../../../locales/fr/vocabulary/own.json';
import ko from '../../../../locales/ko/vocabulary/own.json';
import ru from '../../../../locales/ru/vocabulary/own.json';
import { fold, spellings, type Language, type Order, type Reading } from '../../../engine';

type Verb = keyof typeof en.orders;

const LISTS: Record<Language, Record<Verb, string>> = {
  en: en.orders,
  ru: ru.orders,
  ko: ko.orders,
  fr: fr.orders,
};

function meaningOf({ verb }: Order): Verb | undefined {
  const said = spellings(verb).map(fold);
  const isSaid = (phrase: string) =>
    said.some((word) =>
      phrase.endsWith('*') ? word.startsWith(phrase.slice(0, -1)) : word === phrase,
    );
  return (Object.keys(en.orders) as Verb[]).find((meaning) =>
    Object.values(LISTS).some((lists) => fold(lists[meaning]).split(', ').some(isSaid)),
  );
}

/** Where two verbs of a game mean much the same, each is known only by its own word. */
export function withVerbs(
  vocabulary: Reading['vocabulary'],
  own: readonly Order[],
  others: readonly Order[],
): Reading['vocabulary'] {
  const all = [...own, ...others].map((order) => ({
    verb: order.verb.en,
    meaning: meaningOf(order),
  }));
  const lent = all
    .slice(0, own.length)
    .filter(({ verb, meaning }) =>
      all.every((each) => each.meaning !== meaning || each.verb === verb),
    );
  const entries = Object.entries(LISTS).map(([language, lists]) => {
    const known = vocabulary[language as Language];
    const added = lent.flatMap(({ verb, meaning }) =>
      meaning ? [[verb, lists[meaning]] as const] : [],
    );
    return [
      language,
      { ...known, orders: { ...Object.fromEntries(added), ...known?.orders } },
    ] as const;
  });
  return Object.fromEntries(entries);
}
