import type { Slice } from '../../campaign/protocol';
import type { Host } from '../host';

/** Every slice of a long job. The host's clock is virtual, so keeping the pace costs nothing. */
export function slicesOf<Part extends Slice<unknown>>(
  host: Host,
  next: (last?: Part) => Part,
): { readonly parts: readonly Part[]; readonly last: Part } {
  let last = next();
  const parts = [last];
  while (last.next !== undefined) {
    host.sleep(last.paceMs);
    parts.push((last = next(last)));
  }
  return { parts, last };
}
