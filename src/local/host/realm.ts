/** The script's world: a bare context, and the boundary that values cross only as copies. */
import { types } from 'node:util';
import { constants, createContext, Script } from 'node:vm';
import { notModelled, Refusal } from './errors';
import { timedOut, type Execution } from './execution';
import { Encoded, Service } from './service';

type Intrinsics = Pick<typeof globalThis, 'Array' | 'Date' | 'Error' | 'JSON' | 'Object'>;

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

// A time limit binds only a Script, so the host enters the context through this one.
const ENTRY = 'local host entry';
const enter = new Script(`this[Symbol.for('${ENTRY}')]()`);

export class Realm {
  // Without DONT_CONTEXTIFY, each use of a global such as Math goes through a slow interceptor.
  private readonly global = createContext(constants.DONT_CONTEXTIFY, {
    microtaskMode: 'afterEvaluate',
  }) as Intrinsics & Record<PropertyKey, unknown>;
  private readonly handles = new Map<Service, object>();
  private readonly services = new Map<unknown, Service>();

  constructor(
    private readonly execution: Execution,
    globals: Readonly<Record<string, Service>>,
  ) {
    for (const name of ABSENT) Reflect.deleteProperty(this.global, name);
    for (const [name, service] of Object.entries(globals)) this.global[name] = this.handle(service);
    this.global.Date = virtualDate(this.global.Date, () => execution.platform.meter.now);
  }

  /** Loads the add-on, as Google does for every execution, and calls one of its functions. */
  run(name: string, args: readonly unknown[]): unknown {
    const builtIn = new Set(Object.getOwnPropertyNames(this.global));
    this.evaluate(this.execution.platform.addon.script);
    const declared = Object.keys(this.global).filter((each) => !builtIn.has(each));
    const found =
      this.execution.authMode === 'CUSTOM_FUNCTION'
        ? declared.find((each) => each.toUpperCase() === name.toUpperCase() && !each.endsWith('_'))
        : declared.find((each) => each === name);
    const target = found === undefined ? undefined : this.global[found];
    if (typeof target !== 'function') throw new Error(`Script function not found: ${name}`);
    const copies = args.map((arg) => copy(arg, this.global));
    this.global[Symbol.for(ENTRY)] = () => Reflect.apply(target, undefined, copies) as unknown;
    return copy(this.evaluate(enter), globalThis);
  }

  private evaluate(script: Script): unknown {
    const started = performance.now();
    try {
      const limits = { timeout: this.execution.timeLimit, displayErrors: false };
      return script.runInContext(this.global, limits);
    } catch (error) {
      const code = types.isNativeError(error) && 'code' in error ? error.code : undefined;
      throw code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? timedOut() : error;
    } finally {
      this.execution.platform.meter.scriptMs += performance.now() - started;
    }
  }

  private handle(service: Service): object {
    const known = this.handles.get(service);
    if (known) return known;
    const handle = new Proxy(new this.global.Object(), {
      get: (_, key) => (typeof key === 'string' ? this.member(service, key) : undefined),
    });
    this.handles.set(service, handle);
    this.services.set(handle, service);
    return handle;
  }

  private member(service: Service, key: string): unknown {
    const name = `${service.name}.${key}`;
    const member = Object.hasOwn(service.members, key) ? service.members[key] : undefined;
    if (member === undefined) throw (this.execution.death ??= notModelled(name));
    if (member instanceof Service) return this.handle(member);
    if (typeof member === 'string') return member;
    return (...args: unknown[]) => {
      const started = performance.now();
      try {
        const copies = args.map((arg) => this.fromScript(arg));
        return this.toScript(this.execution.perform(name, () => member(...copies)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { name: kind, message, details } = error;
        const status = details && { details: copy(details, this.global) };
        throw Object.assign(new this.global.Error(message), { name: kind }, status);
      } finally {
        this.execution.platform.meter.scriptMs -= performance.now() - started;
      }
    };
  }

  /** As JSON, so `undefined` acts as `null`, as it does on Google. */
  private fromScript(arg: unknown): unknown {
    if (types.isNativeError(arg)) return arg.stack;
    if (types.isDate(arg)) return new Date(arg.getTime());
    return this.services.get(arg) ?? (JSON.parse(JSON.stringify([arg])) as unknown[])[0];
  }

  private toScript(result: unknown): unknown {
    if (result instanceof Service) return this.handle(result);
    if (Array.isArray(result)) return this.global.Array.from(result, (item) => this.toScript(item));
    if (result instanceof Encoded) return this.global.JSON.parse(result.json);
    return copy(result, this.global);
  }
}

/** Builds the copy from one side's own constructors, so that `instanceof` works there. */
function copy(value: unknown, side: Intrinsics): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (types.isDate(value)) return new side.Date(value.getTime());
  if (Array.isArray(value)) return side.Array.from(value, (item) => copy(item, side));
  return side.Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, copy(item, side)]),
  );
}

function virtualDate(real: DateConstructor, now: () => number): DateConstructor {
  real.now = now;
  return new Proxy(real, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], newTarget) as Date,
  });
}
