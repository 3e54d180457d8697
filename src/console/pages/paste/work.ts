/** What the GM has pasted and chosen so far. It outlasts the page, and is read as it changes. */
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Fate, Lesson, LineChoice, Paste, PastedLine } from '../../../campaign/protocol';
import type { PasteMode, PasteReading } from '../../../campaign/protocol';
import { useTask } from '../../hooks';
import { ask } from '../../server';

export interface GmChoice extends LineChoice {
  /** The words that the GM keeps. */
  readonly lessons?: readonly Lesson[] | undefined;
}

export interface PasteState {
  readonly from: string;
  readonly text: string;
  readonly html?: string | undefined;
  readonly modes: readonly { readonly name: string; readonly mode: PasteMode }[];
  readonly authors: NonNullable<Paste['authors']>;
  readonly choices: Readonly<Record<string, GmChoice>>;
  readonly winners: readonly string[];
}

export function blankWork(from: string): PasteState {
  return { from, text: '', modes: [], authors: [], choices: {}, winners: [] };
}

export const isBlank = ({ text, html }: PasteState) => !text.trim() && !html;

/** With the lines of its reading, a word is kept only while the line that taught it is filed. */
export function requestOf(work: PasteState, lines: readonly PastedLine[] = []): Paste {
  const lessons = lines.flatMap((line) =>
    isFiled(line, work) ? (work.choices[line.key]?.lessons ?? []) : [],
  );
  return { ...work, mode: 'add', lessons };
}

/** A click counts at once, before the next reading has come back. */
export function fateOf(line: PastedLine, { choices }: PasteState): Fate | undefined {
  const { fate, reading } = choices[line.key] ?? {};
  const isOffered = line.readings.some(
    (each) => !reading || (each.side === reading.side && each.line === reading.line),
  );
  if (fate && (isOffered || (fate !== 'now' && fate !== 'later'))) return fate;
  return line.isSure ? 'now' : undefined;
}

export function isFiled(line: PastedLine, work: PasteState): boolean {
  const fate = fateOf(line, work);
  return fate === 'now' || fate === 'later';
}

export const waitsForTheGm = (line: PastedLine, work: PasteState) =>
  line.state !== 'skipped' && !fateOf(line, work);

/** What the lines themselves depend on. While it stays the same, a reading lacks only its costs. */
function basisOf({ from, text, html, modes, authors, choices }: PasteState): string {
  const rewrites = Object.entries(choices).flatMap(([key, { rewrite }]) =>
    rewrite ? [key, rewrite] : [],
  );
  return JSON.stringify([from, text, html?.length, modes, authors, rewrites]);
}

/** Each reading costs Google reads, so clicks in quick succession share one. */
const AFTER_A_CLICK_MS = 1500;

/** `soon` follows a paste or a new sender, and `later` a click. A keystroke asks for no reading. */
export function useReading(work: PasteState) {
  const [last, setLast] = useState<{ work: PasteState; reading: PasteReading }>();
  const [wanted, setWanted] = useState<{ wait: number }>();
  const task = useTask();
  useEffect(() => {
    if (!wanted || task.busy) return;
    const read = () => {
      setWanted(undefined);
      if (isBlank(work)) return;
      task.run(async () => {
        setLast({ work, reading: await ask('readPost', requestOf(work)) });
      });
    };
    if (wanted.wait === 0) {
      read();
      return;
    }
    const timer = setTimeout(read, wanted.wait);
    return () => {
      clearTimeout(timer);
    };
  }, [wanted, task.busy, work]);
  const reading = last?.work.from === work.from && !isBlank(work) ? last.reading : undefined;
  return {
    task,
    reading,
    /** The choices that it was read with. */
    readWith: last?.work.choices ?? {},
    isFresh: last !== undefined && reading !== undefined && basisOf(last.work) === basisOf(work),
    soon: () => {
      setWanted({ wait: 0 });
    },
    later: () => {
      setWanted((before) => ({ wait: before?.wait ?? AFTER_A_CLICK_MS }));
    },
    forget: () => {
      setWanted(undefined);
      setLast(undefined);
    },
  };
}

export function workIn(draft: string, from: string): PasteState {
  return { ...blankWork(from), ...(draft ? (JSON.parse(draft) as Partial<PasteState>) : {}) };
}

/** Sends the work off at each change, one call at a time. False while it is too long to keep. */
export function useKeeping(work: PasteState, stored: string): boolean {
  const [isKept, setKept] = useState(true);
  const state = useRef({ sent: stored, latest: stored, busy: false }).current;
  const send = async () => {
    state.busy = true;
    while (state.sent !== state.latest) {
      state.sent = state.latest;
      // If this fails, so will the reading, which says why.
      const reply = await ask('keepDraft', { draft: state.sent }).catch(() => undefined);
      setKept(reply?.kept ?? true);
    }
    state.busy = false;
  };
  useEffect(() => {
    state.latest = isBlank(work) ? '' : JSON.stringify(work);
    if (!state.busy) void send();
  }, [work]);
  return isKept;
}
