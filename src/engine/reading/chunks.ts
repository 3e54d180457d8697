/** The stretches of a line between its stops, commas and conjunctions. */
import { isArrow, withFigures } from './figures';
import { isHarmless, isStrong, isUnknown, type Mark } from './mark';
import { RELATIONS, type WordRelation } from './senses';
import { isCapitalised, isHangul } from './words';

/** What stands before a chunk. A `tail` gives a reason or a purpose: “… so that nobody gets in”. */
export type Separator = 'stop' | 'comma' | 'colon' | 'and' | 'but' | 'tail';

export interface Chunk {
  readonly marks: readonly Mark[];
  readonly separator: Separator;
  readonly sentence: number;
  /** The sign that closes it, if any. */
  readonly closer: string;
}

export function chunksOf(looked: readonly Mark[]): Chunk[] {
  const marks = withFigures(looked);
  enclose(marks);
  const chunks: Chunk[] = [];
  let [open, separator, sentence]: [Mark[], Separator, number] = [[], 'stop', 0];
  const close = (next: Separator, closer = '') => {
    if (open.some(({ isSign }) => !isSign)) {
      chunks.push({ marks: open, separator, sentence, closer });
      separator = next;
    } else if (next === 'stop' || (separator !== 'stop' && next !== 'comma')) separator = next;
    if (next === 'stop') sentence++;
    open = [];
  };

  marks.forEach((mark, at) => {
    const found = mark.inBrackets || mark.inQuotes ? undefined : separatorAt(marks, at);
    if (found) close(found, mark.isSign ? mark.text : '');
    if (found && found !== 'tail') return;
    mark.chunk = chunks.length;
    mark.isConjoined = separator === 'and';
    open.push(mark);
    // The 고 of 선전포고 is part of the noun.
    const isNoun = mark.cues.length > 0 && mark.ending === '';
    if (mark.forms.includes('pause') && !isNoun && !mark.inBrackets) close('comma');
  });
  close('stop');
  for (const chunk of chunks) relate(chunk.marks);
  return chunks;
}

function separatorAt(marks: readonly Mark[], at: number): Separator | undefined {
  const [mark, next] = [marks[at], marks[at + 1]];
  if (!mark) return undefined;
  if (mark.isSign) {
    // The stop of an abbreviation is followed by a small letter.
    if (mark.text === '.' && /^[\p{Ll}\d—–-]/u.test(next?.text ?? ''))
      return marks[at - 1]?.figure ? undefined : 'comma';
    // A cell has a capital wherever it stands: «6 чел. C3 → D2».
    if (mark.text === '.' && marks[at - 2]?.figure && /^\p{Lu}\d/u.test(next?.text ?? ''))
      return 'comma';
    if (/^[.!?…。？;]/.test(mark.text)) return 'stop';
    if (/^[:|–—-]$/.test(mark.text)) return 'colon';
    if (mark.text === '/')
      return mark.glued || (marks[at - 1]?.figure && next?.figure) ? undefined : 'comma';
    return mark.text === ',' ? 'comma' : /^[&+]$/.test(mark.text) ? 'and' : undefined;
  }
  if (mark.groups.has('but')) return 'but';
  if (mark.groups.has('and') && mark.things.length === 0) return 'and';
  if (mark.groups.has('because')) return 'tail';
  // “To” and “pour” start a purpose only before a verb.
  const isPurpose = next?.things.length === 0 && (isUnknown(next) || next.groups.has('doing'));
  return mark.groups.has('purpose') && isPurpose && !isCapitalised(next.text) ? 'tail' : undefined;
}

/** What is in brackets is a note, unless it has an order's verb and something to go with it. */
function enclose(marks: readonly Mark[]): void {
  let [bracket, quote] = [-1, -1];
  const inside = (from: number, to: number) => marks.slice(from, to + 1);
  marks.forEach(({ text }, at) => {
    if (/^[([]$/.test(text) && bracket < 0) bracket = at;
    else if (/^[)\]]$/.test(text) && bracket >= 0) {
      const note = inside(bracket, at);
      const isOrder = note.some(({ cues, things }) => cues.some(isStrong) && !things.length);
      if (!isOrder || !note.some(({ things }) => things.length)) {
        for (const mark of note) mark.inBrackets = true;
      }
      bracket = -1;
    } else if (/^[«»“”„"]$/.test(text)) {
      if (quote >= 0) for (const mark of inside(quote + 1, at - 1)) mark.inQuotes = true;
      quote = quote < 0 ? at : -1;
    }
  });
}

/** A preposition reaches over small words to the next thing or figure: “to the court of Velmark”. */
function relate(marks: readonly Mark[]): void {
  let [lead, relations]: [string, WordRelation[]] = ['', []];
  for (const [at, mark] of marks.entries()) {
    const own = RELATIONS.filter(
      (each) => mark.groups.has(each) || (each === 'to' && isArrow(mark)),
    );
    mark.lead = lead;
    mark.relations = new Set([
      ...relations,
      ...RELATIONS.filter((each) => mark.forms.includes(each)),
    ]);
    const previous = marks[at - 1];
    // Korean puts such a word after its noun.
    if (own.length > 0 && previous && isHangul(mark.text))
      previous.relations = new Set([...previous.relations, ...own]);
    else if (own.length > 0 && !(lead && own.includes('of') && !own.includes('with'))) {
      [lead, relations] = [mark.folded, own];
    } else if (
      mark.figure ||
      mark.things.some(({ inPart }) => !inPart) ||
      !(isHarmless(mark) || isUnknown(mark))
    ) {
      [lead, relations] = ['', []];
    }
  }
}
