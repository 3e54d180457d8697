/** How the sidebar learns of changes without reading cells for it: Google allows 60 reads a minute. */
import { useEffect, useRef } from 'preact/hooks';
import { ask } from './server';

/** Edits by hand send no word, so what is older is read again on the GM's return. */
const FRESH_MS = 10_000;

const PULSE_MS = 4000;
/** A sidebar that was left open must not use up the day's reads of properties. */
const WATCH_MS = 30 * 60_000;

const CHANGED = 'turnwright: changed';

let freshUntil = 0;
let watchUntil = 0;

function framesIn(parent: Window): Window[] {
  // Of a window from another origin, little but its length and its frames may be read.
  const children = Array.from({ length: parent.length }, (_, at) => parent[at]);
  return children.flatMap((child) => (child ? [child, ...framesIn(child)] : []));
}

/** Goes from frame to frame, since a browser may deny them any shared storage. */
export function announceChange(): void {
  const ours = window.origin === 'null' ? '*' : window.origin;
  for (const frame of framesIn(window.top ?? window)) {
    if (frame !== window) frame.postMessage(CHANGED, ours);
  }
}

/** For when a dialog opens, in case its word does not get through. */
export function expectChange(): void {
  freshUntil = 0;
}

/** Calls `onChange` after each change that a menu item makes. */
async function watchMenu(onChange: () => void, signal: AbortSignal): Promise<void> {
  let last: number | undefined;
  while (!signal.aborted) {
    if (!document.hidden && Date.now() < watchUntil) {
      const { count } = await ask('pulse', {}).catch(() => ({ count: last }));
      if (last !== undefined && count !== last) onChange();
      last = count;
    }
    await new Promise((resolve) => setTimeout(resolve, PULSE_MS));
  }
}

function markFresh(): void {
  freshUntil = Date.now() + FRESH_MS;
  watchUntil = Date.now() + WATCH_MS;
}

/** Returns `reload`, for the caller's own use. */
export function useChanges(reload: () => void): () => void {
  const latest = useRef(reload);
  latest.current = reload;
  const refresh = () => {
    markFresh();
    latest.current();
  };
  useEffect(() => {
    markFresh();
    const listening = new AbortController();
    const { signal } = listening;
    const onReturn = () => {
      if (Date.now() > freshUntil) refresh();
    };
    const onMessage = ({ data }: MessageEvent) => {
      if (data === CHANGED) refresh();
    };
    window.addEventListener('message', onMessage, { signal });
    window.addEventListener('focus', onReturn, { signal });
    document.documentElement.addEventListener('pointerenter', onReturn, { signal });
    void watchMenu(refresh, signal);
    return () => {
      listening.abort();
    };
  }, []);
  return refresh;
}
