/** The script's world: a bare V8 context, on the host's clock. */
import { constants, createContext } from 'node:vm';

export type Intrinsics = Pick<typeof globalThis, 'Array' | 'Date' | 'Error' | 'JSON' | 'Object'>;

export interface ScriptContext {
  readonly global: Intrinsics & Record<PropertyKey, unknown>;
  /** The clock of the execution that runs in it. */
  now: () => number;
  /** The add-on's top-level names, once it has been loaded. */
  declared?: readonly string[];
}

/** V8 has these; Apps Script lacks them, or is only believed to have them. */
const ABSENT = [
  'Atomics',
  'BigInt',
  'BigInt64Array',
  'BigUint64Array',
  'Intl',
  'SharedArrayBuffer',
  'WebAssembly',
];

export function bareContext(): ScriptContext {
  // Without DONT_CONTEXTIFY, each use of a global such as Math goes through a slow interceptor.
  const global = createContext(constants.DONT_CONTEXTIFY, {
    microtaskMode: 'afterEvaluate',
  }) as ScriptContext['global'];
  const context: ScriptContext = { global, now: () => 0 };
  for (const name of ABSENT) Reflect.deleteProperty(global, name);
  global.Date = virtualDate(global.Date, () => context.now());
  return context;
}

function virtualDate(real: DateConstructor, now: () => number): DateConstructor {
  real.now = now;
  return new Proxy(real, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], newTarget) as Date,
  });
}
