import type { Audience } from '../audience';
import {
  between,
  dice,
  highestTotal,
  lowestResult,
  writeDice,
  type DiceSpec,
} from '../numbers/dice';
import { exact, type Amount } from '../numbers/exact';
import { Halt, type Place } from '../problem';
import { words, type Text } from '../text/language';
import { phrase } from '../text/phrase';
import { fold } from '../text/tokens';
import type { DiceSource } from './seeds';

/** What a roll is for. Rule and subject make its label, and the label alone fixes the result. */
export interface Occasion {
  readonly rule: string;
  /**
   * Names as their tables spell them, and ids; never a translated word. A side comes first, or is
   * marked as one, so that a rename can leave the label as it was: a region may be its namesake.
   */
  readonly subject: readonly (string | number | { readonly side: string })[];
  /** The GM unless stated. Only a public roll comes from the open seed. */
  readonly audience?: Audience;
  /** No result can change what happens, so the thread is not troubled for one. */
  readonly foregone?: boolean;
  /** The chance would tell the audience a secret, so the roll does not show it. */
  readonly oddsHidden?: boolean;
}

export interface Roll {
  readonly label: string;
  readonly rule: string;
  readonly subject: readonly string[];
  readonly dice: string;
  /** Empty for a result from Table dice. */
  readonly faces: readonly number[];
  /** What the dice themselves came to, before the modifier. */
  readonly total: number;
  readonly modifier: number;
  readonly fromTable: boolean;
  /** It is the thread's, and was made here for want of a result. */
  readonly awaited?: true;
  /** It has not been made, but the thread is asked for it in case it is. */
  readonly spare?: true;
  readonly audience: Audience;
  /** The highest total that succeeds. */
  threshold?: number;
  /** What came of it, for the rule to fill in. */
  outcome?: Text;
}

/** An opening roll that was shown ahead of its turn, and that a rehearsal must not make afresh. */
export interface AnnouncedRoll extends Pick<
  Roll,
  'label' | 'dice' | 'faces' | 'total' | 'audience'
> {
  readonly turn: number;
}

interface Reroll {
  readonly wants: (roll: Roll) => boolean;
  rolls?: readonly [first: Roll, second: Roll];
}

export interface TableResult {
  readonly result: number;
  /** The dice that gave it, if known. It does not stand for a roll of others. */
  readonly dice?: string | undefined;
  readonly place: Place;
}

const outOfRange = phrase(
  'The roll {label} is {dice}, which gives {least} to {most}, not {result}.',
);
const success = words('success');
const failure = words('failure');
const undecided = words('rolled again');

function nameIn(part: Occasion['subject'][number]): string {
  return typeof part === 'object' ? part.side : String(part);
}

/** The dice of one action. */
export class Roller {
  readonly rolls: Roll[] = [];
  /** By label. */
  readonly spare = new Map<string, Roll>();

  constructor(
    private readonly source: DiceSource,
    /** By folded label. */
    private readonly tableResults: ReadonlyMap<string, TableResult>,
    /** A part of a subject as it stands in a label. */
    private readonly inLabel: (name: string, isSide: boolean) => string,
    private readonly isThreads: (occasion: Occasion) => boolean = () => false,
    /** By label. */
    private readonly announced: ReadonlyMap<string, AnnouncedRoll> = new Map(),
  ) {}

  private readonly rerolls: Reroll[] = [];
  private readonly occurrences = new Map<string, number>();

  roll(spec: DiceSpec, occasion: Occasion, modifier = 0): Roll {
    const first = this.cast(this.nextLabel(this.labelOf(occasion)), spec, occasion, modifier);
    const wish = this.rerolls.find((each) => !this.isGranted(each) && each.wants(first));
    if (!wish) return first;
    first.outcome = undecided;
    const second = this.cast(`${first.label} again`, spec, occasion, modifier);
    wish.rolls = [first, second];
    return second;
  }

  /** The label of the first roll on this occasion. */
  labelOf({ rule, subject }: Occasion): string {
    const names = subject.map((part, at) =>
      this.inLabel(nameIn(part), at === 0 || typeof part === 'object'),
    );
    return [rule, ...names].join(' ');
  }

  /**
   * Names a roll that the dice so far may call for, so that the thread makes it in the same post as
   * those. While none of them is awaited, what follows is certain and nothing need be guessed.
   */
  foresee(
    spec: DiceSpec,
    occasion: Occasion,
    shown: Partial<Pick<Roll, 'modifier' | 'threshold'>> = {},
  ): void {
    if (!this.isThreads(occasion) || lowestResult(spec) === highestTotal(spec)) return;
    const label = this.labelOf(occasion);
    const given = this.tableResult(label, spec);
    if (given === undefined && !this.rolls.some(({ awaited }) => awaited)) return;
    this.spare.set(label, {
      label,
      rule: occasion.rule,
      subject: occasion.subject.map(nameIn),
      audience: occasion.audience ?? 'gm',
      dice: writeDice(spec),
      faces: [],
      total: given ?? 0,
      modifier: 0,
      ...shown,
      fromTable: given !== undefined,
      ...(given === undefined && { awaited: true }),
      spare: true,
    });
  }

  /** The next roll that is wanted will be made twice, and the second counts. Gives both, once made. */
  reroll(wants: Reroll['wants']): () => Reroll['rolls'] {
    const wish: Reroll = { wants };
    this.rerolls.push(wish);
    return () => (this.isGranted(wish) ? wish.rolls : undefined);
  }

  /** Not if its rolls have been taken back. */
  private isGranted({ rolls }: Reroll): boolean {
    return rolls !== undefined && this.rolls.includes(rolls[1]);
  }

  private cast(label: string, spec: DiceSpec, occasion: Occasion, modifier: number): Roll {
    const { rule, audience = 'gm' } = occasion;
    const subject = occasion.subject.map(nameIn);
    const given = this.tableResult(label, spec);
    const shown = this.announced.get(label);
    const fixed =
      given === undefined ? shown?.dice === writeDice(spec) && shown : { total: given, faces: [] };
    const foregone = occasion.foregone === true || lowestResult(spec) === highestTotal(spec);
    const awaited = !fixed && !foregone && this.isThreads(occasion);
    const faces = fixed ? fixed.faces : this.source(label, spec, audience === 'public', awaited);
    const total = fixed ? fixed.total : faces.reduce((sum, face) => sum + face, spec.add);
    const roll = {
      label,
      rule,
      subject,
      audience,
      total,
      modifier,
      dice: writeDice(spec),
      faces: spec.range && faces.length ? [total] : faces,
      fromTable: given !== undefined,
      ...(awaited && { awaited }),
    };
    this.rolls.push(roll);
    return roll;
  }

  /**
   * A d100 at or under the percentage. At 12.5% a roll of 13 is neither, and is settled by a
   * further roll at 50%, which keeps every chance exact on dice that a forum can roll.
   */
  chance(probability: Amount, occasion: Occasion): boolean {
    const percent = exact(probability).times(100).atLeast(0).atMost(100);
    const foregone = percent.equals(0) || percent.equals(100);
    const roll = this.roll(dice(1, 100), { ...occasion, foregone });
    // A 0 from the thread is under any chance but none.
    const remainder = foregone ? percent : percent.minus(roll.total - 1);
    if (!occasion.oddsHidden) roll.threshold = percent.toNumber();
    if (remainder.above(0) && remainder.below(1)) {
      roll.outcome = undecided;
      return this.chance(remainder, occasion);
    }
    roll.outcome = remainder.above(0) ? success : failure;
    return remainder.above(0);
  }

  /** Draws a lot. A table's rows come sorted by key, so their place in the tab decides nothing. */
  draw<T>(items: readonly T[], occasion: Occasion): T {
    if (items.length === 0) throw new RangeError(`Nothing to draw for ${occasion.rule}`);
    return items[this.roll(between(1, items.length), occasion).total - 1] as T;
  }

  /** Takes back the rolls after the first `count`, as if they had not been made. */
  rewind(count: number): void {
    for (const { label } of this.rolls.splice(count)) {
      const base = fold(label.replace(/ #\d+$/, ''));
      this.occurrences.set(base, (this.occurrences.get(base) ?? 1) - 1);
    }
  }

  private nextLabel(base: string): string {
    const occurrence = (this.occurrences.get(fold(base)) ?? 0) + 1;
    this.occurrences.set(fold(base), occurrence);
    return occurrence === 1 ? base : `${base} #${occurrence}`;
  }

  private tableResult(label: string, spec: DiceSpec): number | undefined {
    const given = this.tableResults.get(fold(label));
    if (!given || (given.dice && given.dice !== writeDice(spec))) return undefined;
    const { result, place } = given;
    const [least, most] = [lowestResult(spec), highestTotal(spec)];
    if (result >= least && result <= most) return result;
    throw new Halt({
      place,
      text: outOfRange({ label, dice: writeDice(spec), least, most, result }),
    });
  }
}
