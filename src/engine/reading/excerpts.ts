/** A long paragraph is read a few sentences at a time, so that the work stays in step with its length. */
import { LONGEST_ORDER } from '../orders/parse';

export interface Excerpt {
  readonly text: string;
  /** It is only a part of a sentence, whose other parts could change its meaning. */
  readonly isCut: boolean;
}

export function excerptsOf(line: string): Excerpt[] {
  const excerpts: Excerpt[] = [];
  let [start, wasCut] = [0, false];
  while (line.length - start > LONGEST_ORDER) {
    const head = line.slice(start, start + LONGEST_ORDER);
    const stop = Math.max(...['. ', '! ', '? ', '; '].map((each) => head.lastIndexOf(each)));
    const length = (stop > 0 ? stop + 1 : head.lastIndexOf(' ')) + 1 || LONGEST_ORDER;
    excerpts.push({ text: head.slice(0, length).trim(), isCut: wasCut || stop <= 0 });
    [start, wasCut] = [start + length, stop <= 0];
  }
  return [...excerpts, { text: line.slice(start), isCut: wasCut }];
}
