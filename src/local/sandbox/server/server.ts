import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { UserError } from '../../files/user-error';
import { isCall, reply } from './requests';
import { Session, type Places } from './session';
import { fileAt, POLICY, type Content } from './site';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4650;
const LARGEST_BODY = 256 * 2 ** 20;

export interface Sandbox {
  readonly address: string;
  /** Of the campaign that it opened on. */
  readonly path: string;
  close(): Promise<void>;
}

type Response = Content & { readonly status: number };

/** Without a port, the usual one or else any that is free. */
export async function startSandbox(places: Places, port?: number): Promise<Sandbox> {
  const session = new Session(places);
  const server = createServer((request, response) => {
    void respond(request, session, places.root)
      .catch((error: unknown) => plain(error instanceof UserError ? 400 : 500, messageOf(error)))
      .then(({ status, type, body, policy = POLICY }) => {
        response.writeHead(status, {
          'Content-Type': `${type}; charset=utf-8`,
          'Content-Security-Policy': policy,
          'Cross-Origin-Resource-Policy': 'same-origin',
          'X-Content-Type-Options': 'nosniff',
          'Cache-Control': 'no-store',
        });
        response.end(body);
      });
  });
  const close = async () => {
    server.close();
    await session.close();
    server.closeAllConnections();
  };

  try {
    if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
    else await listen(server, port);
  } catch (error) {
    await close();
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = taken ? 'another program is using it' : messageOf(error);
    throw new UserError('request', `Cannot listen on port ${port ?? USUAL_PORT}: ${cause}.`);
  }
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  return { address, path: session.status.path, close };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening');
}

async function respond(request: IncomingMessage, session: Session, root: string) {
  if (!isOurs(request)) return plain(403, 'The sandbox answers only its own page.');
  const [address = ''] = (request.url ?? '').split('?');
  if (request.method === 'GET') {
    const content = await fileAt(root, address);
    return content ? { ...content, status: 200 } : plain(404, 'There is no such page.');
  }

  const name = /^\/api\/(\w+)$/.exec(address)?.[1] ?? '';
  if (request.method !== 'POST' || !isCall(name)) return plain(404, 'There is no such call.');
  // No form can send this type, and another site's script must ask first.
  if (request.headers['content-type'] !== 'application/json') return plain(415, 'Send JSON.');
  if (!(Number(request.headers['content-length']) <= LARGEST_BODY)) {
    return plain(413, 'The request is too long, or does not give its length.');
  }
  const result = await reply(session.handlers, name, await text(request));
  return { status: 200, type: 'application/json', body: JSON.stringify(result) };
}

/** Any site can point its own name at this computer, or send a request to it: these headers tell. */
function isOurs({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const own = [LOOPBACK, 'localhost']
    .map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`))
    .find((url) => url.host === host);
  return own !== undefined && (origin === undefined || origin === own.origin);
}

function plain(status: number, body: string): Response {
  return { status, type: 'text/plain', body };
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
