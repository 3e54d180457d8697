import { useEffect, useRef, useState } from 'preact/hooks';
import type { Slice } from '../campaign/protocol';

export interface Slicing<Part> {
  readonly parts: readonly Part[];
  /** Asks for slices until there are no more, or until `cancel`, and gives those that came. */
  readonly gather: (next: (last?: Part) => Promise<Part>) => Promise<readonly Part[]>;
  readonly cancel: () => void;
}

/** A long job, a slice at a time. Nothing runs on Google between slices, so to cancel is to stop asking. */
export function useSlices<Part extends Slice<unknown>>(): Slicing<Part> {
  const [parts, setParts] = useState<readonly Part[]>([]);
  const stop = useRef<() => void>(undefined);
  const cancel = () => stop.current?.();
  useEffect(() => cancel, []);

  const gather: Slicing<Part>['gather'] = async (next) => {
    const cancelled = new Promise<undefined>((resolve) => {
      stop.current = () => {
        resolve(undefined);
      };
    });
    const unlessCancelled = <T>(work: Promise<T>) => Promise.race([cancelled, work]);
    let gathered: readonly Part[] = [];
    setParts(gathered);
    for (;;) {
      const started = Date.now();
      const part = await unlessCancelled(next(gathered[gathered.length - 1]));
      if (!part) return gathered;
      setParts((gathered = [...gathered, part]));
      const goesOn = part.next !== undefined && (await unlessCancelled(at(started + part.paceMs)));
      if (!goesOn) return gathered;
    }
  };
  return { parts, gather, cancel };
}

function at(time: number): Promise<true> {
  return new Promise((resolve) => setTimeout(resolve, time - Date.now(), true));
}
