/** How the sidebar learns of changes without polling: Google allows 60 reads a minute. */
import { useEffect, useRef } from 'preact/hooks';

/** Edits by hand and menu items send no word, so what is older is read again on the GM's return. */
const FRESH_MS = 15_000;

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('turnwright');
  } catch {
    // A browser that blocks third-party storage blocks this too.
    return undefined;
  }
}

const channel = openChannel();
let freshUntil = 0;

export function announceChange(): void {
  channel?.postMessage('changed');
}

/** For when a dialog opens, in case its word does not get through. */
export function expectChange(): void {
  freshUntil = 0;
}

/** Returns `reload`, for the caller's own use. */
export function useChanges(reload: () => void): () => void {
  const latest = useRef(reload);
  latest.current = reload;
  const refresh = () => {
    freshUntil = Date.now() + FRESH_MS;
    latest.current();
  };
  useEffect(() => {
    freshUntil = Date.now() + FRESH_MS;
    const listening = new AbortController();
    const { signal } = listening;
    const onReturn = () => {
      if (Date.now() > freshUntil) refresh();
    };
    channel?.addEventListener('message', refresh, { signal });
    window.addEventListener('focus', onReturn, { signal });
    document.documentElement.addEventListener('pointerenter', onReturn, { signal });
    return () => {
      listening.abort();
    };
  }, []);
  return refresh;
}
