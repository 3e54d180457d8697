import { useEffect, useRef, useState } from 'preact/hooks';
import type { Calls } from '../campaign/protocol';
import { ask, failureOf, type CallFailure } from './server';

export interface Progress {
  readonly busy: boolean;
  readonly failure?: CallFailure | undefined;
}

export interface Task extends Progress {
  /** Does nothing while earlier work is running, so a double click counts once. */
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Work that the GM starts. */
export function useTask(): Task {
  const [progress, setProgress] = useState<Progress>({ busy: false });
  const running = useRef(false);
  const finish = (failure?: CallFailure) => {
    running.current = false;
    setProgress({ busy: false, failure });
  };
  return {
    ...progress,
    run(work) {
      if (running.current) return;
      running.current = true;
      setProgress({ busy: true });
      work().then(
        () => {
          finish();
        },
        (error: unknown) => {
          finish(failureOf(error));
        },
      );
    },
  };
}

export interface Query<Result> extends Progress {
  /** The last that arrived, which is out of date while `busy` or after a failure. */
  readonly result?: Result | undefined;
  readonly reload: () => void;
}

/** Arrow keys run through a dropdown's choices, and each would cost reads. */
const SETTLE_MS = 250;

/** A call that is made as the page opens, and again whenever its request changes. */
export function useQuery<Name extends keyof Calls>(
  call: Name,
  request: Calls[Name]['request'],
  settleMs = SETTLE_MS,
): Query<Calls[Name]['result']> {
  const [round, setRound] = useState(0);
  const key = JSON.stringify([request, round]);
  const [last, setLast] = useState<{
    key: string;
    result?: Calls[Name]['result'];
    failure?: CallFailure;
  }>();
  useEffect(() => {
    let wanted = true;
    const send = () => {
      ask(call, request).then(
        (result) => {
          if (wanted) setLast({ key, result });
        },
        (error: unknown) => {
          if (wanted) setLast({ key, result: last?.result, failure: failureOf(error) });
        },
      );
    };
    const timer = setTimeout(send, last ? settleMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  const busy = last?.key !== key;
  const reload = () => {
    setRound((before) => before + 1);
  };
  return { busy, result: last?.result, failure: busy ? undefined : last.failure, reload };
}

/** State that outlasts the page, where the browser allows that. */
export function useKept<T>(key: string, initial: T) {
  const name = `turnwright ${key}`;
  const [value, setValue] = useState(() => {
    try {
      return (JSON.parse(localStorage.getItem(name) ?? 'null') as T | null) ?? initial;
    } catch {
      return initial;
    }
  });
  useEffect(() => {
    try {
      localStorage.setItem(name, JSON.stringify(value));
    } catch {
      // It still lasts as long as the page.
    }
  }, [value]);
  return [value, setValue] as const;
}
