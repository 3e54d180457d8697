import { cached } from '../../collections';
import { fold } from '../../text/tokens';
import type { Names } from '../lines/names';
import { keyOf } from '../lines/quotations';
import type { TextRow } from './rows';

/** Enough letters to know a message by. */
const OPENING = 12;

/** Above an answer, Discord shows the name and first words of the message that it answers. */
export class Replies {
  private readonly openings = new Map<string, Set<string>>();

  constructor(private readonly names: Names) {}

  remember(author: string, rows: readonly TextRow[]): void {
    const openings = cached(this.openings, fold(author), () => new Set());
    for (const { text } of rows) openings.add(keyOf(text).slice(0, OPENING));
  }

  /** How many of the last rows of a message are in fact the next one's preview. */
  previewIn(author: string, text: readonly TextRow[]): number {
    this.remember(author, text.slice(0, -2));
    const [name = '', words = ''] = [text[text.length - 2]?.text, text[text.length - 1]?.text];
    // `@GM` and then an order is a player's own, unless the GM has said just that.
    const isPreview = name.startsWith('@')
      ? this.opens(name.slice(1), words)
      : this.names.isAuthor(name) || this.openings.has(fold(name));
    const [, who = '', start = ''] = /^@(\S+(?: \d+)?) (.+)$/.exec(words) ?? [];
    const length = isPreview ? 2 : this.opens(who, start) ? 1 : 0;
    this.remember(author, text.slice(-2, text.length - length));
    return length;
  }

  private opens(author: string, words: string): boolean {
    const openings = this.openings.get(fold(author));
    const key = keyOf(words).slice(0, OPENING);
    // A short first line is run together with the second.
    return Array.from(key, (_, last) => key.slice(0, last + 1)).some(
      (start) => start.length >= Math.min(key.length, 4) && openings?.has(start),
    );
  }
}
