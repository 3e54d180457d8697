import { cached, remembering } from '../collections';
import { fold } from '../text/tokens';
import { knownIn } from './names';
import type { Table } from './table';

/** Names in no language, so that sequence and dice are the same in all of them. */
export interface Neutral {
  /** Starter content by its English name, anything else as it is. */
  readonly name: (name: string) => string;
  /** Also for a name that is made of starter names, such as a given name and a faction's. */
  readonly words: (name: string) => string;
  /** To sort by. A2 comes before A10. */
  readonly rank: (name: string) => string;
}

const byRulebooks = new WeakMap<object, Neutral>();

export function neutralIn(rulebooks: readonly { readonly tables: readonly Table[] }[]): Neutral {
  return cached(byRulebooks, rulebooks, () => {
    const tables = rulebooks.flatMap((each) => each.tables).filter(({ known }) => known);
    const name = remembering((typed) => knownIn(tables, typed)?.en ?? typed);
    const words = (typed: string) => name(typed).split(' ').map(name).join(' ');
    const rank = remembering((typed) =>
      fold(words(typed)).replace(/\d+/g, (digits) => digits.padStart(16, '0')),
    );
    return { name, words, rank };
  });
}
