/**
 * Which files a campaign shares. It is kept in the document's properties and tied to the file's id,
 * so an undo does not forget a file, and a copy of the workbook never writes to the original's.
 */
import { range } from '../../../engine/collections';
import type { Platform } from '../../platform';
import { filedLineOf, type FiledForm } from './filed-lines';

const PROPERTY = 'share';

export type Mishap =
  /**
   * Deleted or in the bin; without a whole order form; or with a link that Drive will not let us
   * touch.
   */
  | { readonly kind: 'gone' | 'mangled' | 'unlinkable' }
  /** Held back, as it would show this address sides that were another player's. */
  | { readonly kind: 'reassigned'; readonly email: string; readonly sides: readonly string[] }
  | { readonly kind: 'foreign'; readonly owner: string }
  | { readonly kind: 'refused'; readonly message: string };

export interface PublishedFile {
  /** Missing until it is made. */
  readonly id?: string | undefined;
  /** The account that made it. */
  readonly owner?: string | undefined;
  /** Somebody may have been let in, and has not been shut out since. */
  readonly open?: boolean;
  /** Its own readers are known to have been let in. */
  readonly delivered?: boolean;
  readonly revision?: number | undefined;
  /** The printing that last reached it, whether or not that went well. */
  readonly printing?: string | undefined;
  readonly mishap?: Mishap | undefined;
}

/** It belongs to an e-mail address for good, so nobody inherits what another was told. */
export interface PlayerFile extends PublishedFile {
  readonly slot: number;
  readonly email: string;
  readonly player: string;
  /** Those that it was last written for, or that the GM has agreed to. */
  readonly sides?: readonly string[] | undefined;
  /** The GM has asked for it in place of another. */
  readonly isRemade?: boolean;
  /** By turn, the orders that have been brought in from it. */
  readonly taken: Readonly<Record<number, FiledForm>>;
  readonly collected?: Collected | undefined;
  /** Drive's, at the last edit by its player that was heard of, and whether that is still unread. */
  readonly version?: string | undefined;
  readonly hasNews?: boolean;
}

export interface Collected {
  readonly round: number;
  readonly turn: number;
  readonly orders: number;
  readonly done: boolean;
  /** Lines that were written for a turn already played, and lines that could not be taken. */
  readonly late: number;
  readonly refused: number;
  /** Quotes the lines that were taken before, and that Orders no longer has. */
  readonly leftOut?: string | undefined;
  /** It could not be read, and may hold orders. */
  readonly unread?: boolean;
  /** Orders may still have the GM's version of a line that the player has since changed. */
  readonly doubled?: boolean;
  /** Stands for all that the replies on the order form were worked out from. */
  readonly answered?: string | undefined;
}

/** One pass over the files, which may take several executions. */
export interface PublishingRound {
  readonly number: number;
  readonly finished: boolean;
}

interface State {
  readonly home: string;
  readonly hasBoard: boolean;
  readonly hasPlayerFiles: boolean;
  readonly isOpenGame: boolean;
  readonly board: PublishedFile;
  readonly slots: number;
  /** Those whom an open game let into the workbook, and the tabs that it protected. */
  readonly viewers: readonly string[];
  readonly guarded: readonly number[];
  readonly publishing: PublishingRound;
  readonly collecting: PublishingRound & {
    readonly turn: number;
    readonly began: string;
    /** It stopped of its own accord, to go on in the next execution. */
    readonly outOfTime?: boolean;
  };
}

/** Change it only under the lock. Each change is stored at once, as an execution may be killed. */
export class Register {
  private current: State;
  private loaded: PlayerFile[] | undefined;

  constructor(private readonly platform: Platform) {
    const stored = JSON.parse(platform.property(PROPERTY) ?? 'null') as State | null;
    this.current = stored ?? blankState();
    if (stored && platform.fileId() !== stored.home) this.current = blankState();
  }

  get state(): State {
    return this.current;
  }

  /** False for a campaign that shares nothing, and has nobody left to shut out. */
  get isInUse(): boolean {
    const { hasBoard, hasPlayerFiles, isOpenGame, board, viewers, guarded } = this.current;
    const isShared = hasBoard || hasPlayerFiles || isOpenGame;
    const isOpen = !!board.open || viewers.length + guarded.length > 0;
    return isShared || isOpen || this.files.some(({ open }) => open);
  }

  /** A property holds 9 KB, so each file has one of its own. */
  get files(): readonly PlayerFile[] {
    return (this.loaded ??= range(1, this.current.slots)
      .flatMap((slot) => this.platform.property(`${PROPERTY} ${slot}`) ?? [])
      .map(fileIn));
  }

  update(changes: Partial<State>): void {
    const next = { ...this.current, ...changes, home: this.platform.fileId() };
    this.platform.setProperty(PROPERTY, JSON.stringify(next));
    this.current = next;
  }

  updateBoard(changes: Partial<PublishedFile>): void {
    this.update({ board: { ...this.current.board, ...changes } });
  }

  dropViewer(email: string): void {
    this.update({ viewers: this.current.viewers.filter((each) => each !== email) });
  }

  addFile(player: string, email: string): PlayerFile {
    const file = { slot: this.current.slots + 1, player, email, taken: {} };
    this.store(file);
    this.update({ slots: file.slot });
    return file;
  }

  updateFile(file: PlayerFile, changes: Partial<PlayerFile>): void {
    const before = this.latest(file);
    const after = { ...before, ...changes };
    if (JSON.stringify(after) !== JSON.stringify(before)) this.store(after);
  }

  /** The slot is kept for the same address, which gets a new file at the next publishing. */
  forgetFile({ slot, player, email, sides, taken }: PlayerFile): void {
    this.store({ slot, player, email, sides, taken, isRemade: true });
  }

  latest(file: PlayerFile): PlayerFile {
    return this.files.find(({ slot }) => slot === file.slot) ?? file;
  }

  private store(file: PlayerFile): void {
    const others = this.files.filter(({ slot }) => slot !== file.slot);
    this.platform.setProperty(`${PROPERTY} ${file.slot}`, JSON.stringify(file));
    this.loaded = [...others, file].sort((a, b) => a.slot - b.slot);
  }
}

/** Earlier releases kept a bare list of marks for each turn. */
function fileIn(json: string): PlayerFile {
  type Stored = Omit<PlayerFile, 'taken'> & { taken: Record<number, FiledForm | string[]> };
  const file = JSON.parse(json) as Stored;
  const taken = Object.entries(file.taken).map(([turn, each]): [string, FiledForm] => [
    turn,
    Array.isArray(each) ? { takes: each.map((mark) => filedLineOf(mark)) } : each,
  ]);
  return { ...file, taken: Object.fromEntries(taken) };
}

function blankState(): State {
  return {
    home: '',
    hasBoard: false,
    hasPlayerFiles: false,
    isOpenGame: false,
    board: {},
    slots: 0,
    viewers: [],
    guarded: [],
    publishing: { number: 0, finished: true },
    collecting: { number: 0, finished: true, turn: 0, began: '' },
  };
}
