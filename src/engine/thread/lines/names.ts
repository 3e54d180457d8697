import { fold } from '../../text/tokens';
import type { KnownNames } from '../post';

/** Characters of private use stand in for names while the marks come off. */
export const STAND_INS = /[\ue000-\uf8ff]/g;
const FIRST_STAND_IN = 0xe000;
const MOST_STAND_INS = 0xf8ff - FIRST_STAND_IN;

/** The names that a page is read with. */
export class Names {
  private readonly authors: ReadonlySet<string>;
  private readonly others: ReadonlySet<string>;
  private readonly marked: RegExp | undefined;
  private readonly standIns = new Map<string, string>();
  private readonly spared: string[] = [];

  constructor({ authors, names = [] }: KnownNames) {
    this.authors = new Set(authors.map(fold));
    this.others = new Set(names.map(fold));
    const atRisk = [...new Set([...authors, ...names])]
      .filter((name) => /^-|[^\p{L}\p{N} '’-]/u.test(name) && /\p{L}/u.test(name))
      .sort((a, b) => b.length - a.length)
      .map(asPattern);
    this.marked = atRisk.length > 0 ? new RegExp(atRisk.join('|'), 'gi') : undefined;
  }

  isAuthor(text: string): boolean {
    return this.authors.has(fold(this.restored(text)));
  }

  /** Of a thing in the game, which no person bears. */
  isThing(text: string): boolean {
    return this.others.has(fold(this.restored(text))) && !this.isAuthor(text);
  }

  /** With each name that holds a mark out of harm's way. */
  masked(text: string): string {
    if (!this.marked) return text;
    return text.replace(this.marked, (name) => {
      if (!this.standIns.has(name) && this.spared.length < MOST_STAND_INS) {
        this.standIns.set(name, String.fromCharCode(FIRST_STAND_IN + this.spared.push(name) - 1));
      }
      return this.standIns.get(name) ?? name;
    });
  }

  restored(text: string): string {
    if (this.spared.length === 0) return text;
    return text.replace(
      STAND_INS,
      (mask) => this.spared[mask.charCodeAt(0) - FIRST_STAND_IN] ?? '',
    );
  }
}

/** A pattern that matches just this text. */
export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
