/** A page is the GM's unless its address names a file, as in `?file=local-2&as=ann@example.com`. */
import type { Visit } from '../../protocol';

const asked = new URLSearchParams(location.search);
const file = asked.get('file');

export const visit: Visit | undefined =
  file === null ? undefined : { file, account: asked.get('as') ?? undefined };

export function addressOf({ file, account }: Visit): string {
  return `/?${new URLSearchParams({ file, ...(account && { as: account }) }).toString()}`;
}
