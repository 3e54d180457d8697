import { useEffect, useRef } from 'preact/hooks';
import type { PasteState } from './work';

/** Takes the focus to the next suggestion, so that a page is gone through with Enter alone. */
export function useNextStep(work: PasteState, isFresh: boolean) {
  const area = useRef<HTMLDivElement>(null);
  const wanted = useRef<{ after?: Element | null | undefined; orFiling: boolean } | undefined>(
    undefined,
  );
  useEffect(() => {
    if (!wanted.current || !isFresh) return;
    const { after, orFiling } = wanted.current;
    wanted.current = undefined;
    const firsts = [
      ...(area.current?.querySelectorAll<HTMLElement>('.suggestions > :first-child') ?? []),
    ];
    const follows = (each: Element) =>
      after && after.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING;
    const target =
      firsts.find(follows) ??
      firsts[0] ??
      (orFiling ? area.current?.querySelector<HTMLElement>('.primary') : undefined);
    target?.focus();
  }, [work, isFresh]);
  return {
    area,
    moveOn: () => {
      wanted.current = { after: document.activeElement?.closest('li'), orFiling: true };
    },
    toFirstSuggestion: () => {
      wanted.current = { orFiling: false };
    },
  };
}
