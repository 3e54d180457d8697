/** `google.script.run`, with Google's limits. */
import type { CallOutcome } from './messages';

const MOST_IN_FLIGHT = 10;

type Send = (name: string, args: unknown[]) => Promise<CallOutcome>;
type Handler = (result: unknown, userObject: unknown) => void;

interface Handlers {
  readonly success?: Handler;
  readonly failure?: Handler;
  readonly userObject?: unknown;
}

export function scriptRunner(send: Send): object {
  const sendInTurn = limited(send);

  function runner(handlers: Handlers): object {
    const { success, failure = logFailure, userObject } = handlers;
    const call = (name: string, args: unknown[]) => {
      args.forEach((arg, at) => {
        check(arg, String(at), []);
      });
      void sendInTurn(name, JSON.parse(JSON.stringify(args)) as unknown[]).then((outcome) => {
        if ('value' in outcome) success?.(outcome.value, userObject);
        else failure(Object.assign(new Error(outcome.error), { name: 'ScriptError' }), userObject);
      });
    };
    const modifiers = {
      withSuccessHandler: (success: Handler) => runner({ ...handlers, success }),
      withFailureHandler: (failure: Handler) => runner({ ...handlers, failure }),
      withUserObject: (userObject: unknown) => runner({ ...handlers, userObject }),
    };
    return new Proxy(modifiers, {
      get(_, name) {
        if (name in modifiers) return Reflect.get(modifiers, name) as unknown;
        // With `then`, a runner would pass for a promise.
        if (typeof name !== 'string' || name.endsWith('_') || name === 'then') return undefined;
        return (...args: unknown[]) => {
          call(name, args);
        };
      },
    });
  }
  return runner({});
}

function logFailure(error: unknown): void {
  console.error(error);
}

/** Further calls wait for a free place. */
function limited(send: Send): Send {
  const waiting: (() => void)[] = [];
  let inFlight = 0;
  return async (name, args) => {
    if (inFlight < MOST_IN_FLIGHT) inFlight++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await send(name, args);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else inFlight--;
    }
  };
}

function check(value: unknown, property: string, parents: readonly unknown[]): void {
  if (value === null || ['undefined', 'string', 'number', 'boolean'].includes(typeof value)) return;
  const plain = Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
  if (!plain || parents.includes(value)) {
    throw new TypeError(`Failed due to illegal value in property: ${property}`);
  }
  for (const [key, item] of Object.entries(value as object)) check(item, key, [...parents, value]);
}
