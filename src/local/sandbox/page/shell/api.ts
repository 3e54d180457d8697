import type { Api } from '../../protocol';

/** The server did not answer at all. */
export class ServerUnreachable extends Error {}

export async function api<Name extends keyof Api>(
  name: Name,
  request: Api[Name]['request'],
): Promise<Api[Name]['reply']> {
  const headers = { 'Content-Type': 'application/json' };
  const reply = await fetchText(`/api/${name}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(request),
  });
  return JSON.parse(reply) as Api[Name]['reply'];
}

export async function fetchText(address: string, options?: RequestInit): Promise<string> {
  const gone = (cause: unknown) => {
    throw new ServerUnreachable('The sandbox has stopped.', { cause });
  };
  const response = await fetch(address, options).catch(gone);
  const text = await response.text().catch(gone);
  if (!response.ok) throw new Error(text);
  return text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
