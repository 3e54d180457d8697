/** What a text says of each roll. */
import type { WantedRoll } from '../../../engine/dice/wanted';
import {
  castAt,
  castsIn,
  labelsFirst,
  numbersAt,
  totalAt,
  type Cast,
  type FoundCast,
} from './casts';
import { MARK, type LabelFinder, type Labelled } from './labels';

export interface Claim {
  readonly roll: WantedRoll;
  readonly casts: readonly Cast[];
  /** A total written after several dice. */
  readonly stated?: number | undefined;
}

export interface PostedRolls {
  readonly claims: Claim[];
  /** Rolls with no whole label. */
  readonly loose: Cast[];
  /** Those of them that follow a part of one label. There is no `roll` if it has its result already. */
  readonly shortened: (Omit<Claim, 'roll'> & { readonly roll: WantedRoll | undefined })[];
  /** Rolls under a label that is not waiting. */
  readonly strays: string[];
  /** Waiting rolls whose label has a number after it that is part of some talk. */
  readonly talkedOf: WantedRoll[];
}

const AT_A_LABEL = new RegExp(`(${MARK})`, 'u');
/** The threshold and modifier, as the request has them. */
const NOTE = /^ ?\([^()\n]{0,80}\)/;
/** A note with no figure in it may say whose roll it is. */
const THRESHOLD = /\([^()\d]{0,40}\d[^()]{0,40}\)/;
const SEPARATOR = /^ ?([:=→]|[—-] )? ?/;
/** A bot's answer, or SMF's frame, starts on the next line. */
const NEXT_LINE = /^\n(?:quote\n|цитата\n|citation\n)?/;
/** All that may follow a bare result. With anything else, the number may be a wish or a memory. */
const REMARKS =
  /^(?:[^\p{L}\d]|(?:ouch|oof|ugh|wow|lol|nice|phew|yes|no|damn|success|fail(?:s|ed|ure)?|ой|ура|увы|эх|успех|провал|неудача|aie|ouf|reussite|echec|rate|성공|실패|[\u1100-\u11ff])(?![a-zа-я]))*$/u;

/** `rolls` in the finder that are not `wanted` have their results already, and are passed over. */
export function saidIn(
  text: string,
  finder: LabelFinder<Labelled>,
  wanted: ReadonlyMap<Labelled, WantedRoll>,
): PostedRolls {
  const [before = '', ...parts] = labelsFirst(finder.marked(text)).split(AT_A_LABEL);
  const said: PostedRolls = { claims: [], loose: [], shortened: [], strays: [], talkedOf: [] };
  const takeLoose = (rest: string) => {
    for (const { lead, casts, stated } of runsIn(rest)) {
      for (const cast of casts) said.loose.push(cast);
      const known = finder.rollWith(lead);
      if (known) said.shortened.push({ roll: wanted.get(known), casts, stated });
    }
  };
  takeLoose(before);
  for (let at = 0; at < parts.length; at += 2) {
    const [known, following = ''] = [finder.rollOf(parts[at] ?? ''), parts[at + 1]];
    const roll = known && wanted.get(known);
    const found = known && resultIn(following);
    const [line = ''] = following.split('\n', 1);
    if (roll && found) said.claims.push({ roll, casts: found.casts, stated: found.stated });
    // `kiero/survey: A4 food 3d6 = 11` is how a past turn's post lists a roll.
    else if (!found && castsIn(line).length > 0 && !/^[a-z/-]+: /.test(line)) {
      said.strays.push(`${known?.label ?? ''}${line}`);
    } else if (roll && /^ ?[:=] ?-?\d+[^\dd~к]/.test(line.replace(NOTE, '')))
      said.talkedOf.push(roll);
    takeLoose(following.slice(found?.end ?? line.length));
  }
  return said;
}

/** Dice that follow one another, with the words that stand before them on their line. */
function runsIn(text: string): { lead: string; casts: Cast[]; stated?: number | undefined }[] {
  const runs: ReturnType<typeof runsIn> = [];
  let end = 0;
  for (const cast of castsIn(text)) {
    const gap = text.slice(end, cast.start);
    const run = runs[runs.length - 1];
    if (run && /^[ ,+]*$/.test(gap)) {
      run.casts.push(cast);
      run.stated = totalAt(text, cast.end);
    } else {
      const lead = gap.slice(gap.lastIndexOf('\n') + 1).replace(THRESHOLD, '');
      runs.push({ lead, casts: [cast] });
    }
    end = cast.end;
  }
  return runs;
}

/** The result that stands right after a label. */
function resultIn(
  following: string,
): { casts: Cast[]; stated?: number | undefined; end: number } | undefined {
  const note = NOTE.exec(following)?.[0].length ?? 0;
  // What looks like a note may be the dice, as in `(3d6) : 12`.
  for (const start of new Set([0, note])) {
    const [gap = '', separator] = SEPARATOR.exec(following.slice(start, start + 5)) ?? [];
    const at = start + gap.length;
    const casts = chainAt(
      following,
      at + (NEXT_LINE.exec(following.slice(at, at + 12))?.[0].length ?? 0),
    );
    const end = casts[casts.length - 1]?.end;
    if (end !== undefined) {
      return { casts, stated: casts.length > 1 ? totalAt(following, end) : undefined, end };
    }

    const bare = start === note ? numbersAt(following, at) : undefined;
    if (!bare) continue;
    const [after = ''] = following.slice(bare.end, bare.end + 200).split('\n', 1);
    const isResult = separator
      ? separator === '=' || REMARKS.test(after)
      : /^[.,;! ]*$/.test(after);
    if (isResult) return { casts: [bare], end: bare.end };
  }
  return undefined;
}

/** One roll, or its dice one after another. */
function chainAt(text: string, start: number): FoundCast[] {
  const casts: FoundCast[] = [];
  for (let cast = castAt(text, start); cast;) {
    casts.push(cast);
    const gap: number = /^[ ,+]*/.exec(text.slice(cast.end, cast.end + 4))?.[0].length ?? 0;
    cast = castAt(text, cast.end + gap);
  }
  return casts;
}
