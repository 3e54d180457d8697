/** The boundary between the script and the host, which values cross only as copies. */
import { types } from 'node:util';
import { Script } from 'node:vm';
import type { ScriptContext, Intrinsics } from './context';
import { GoogleError, notModelled } from './errors';
import { timedOut, type Execution } from './execution';
import { Encoded, ScriptService } from './service';

// A time limit binds only a Script, so the host enters the context through this one.
const ENTRY = 'local host entry';
const enter = new Script(`this[Symbol.for('${ENTRY}')]()`);

export class ScriptRealm {
  private readonly global: ScriptContext['global'];
  private readonly handles = new Map<ScriptService, object>();
  private readonly services = new Map<unknown, ScriptService>();

  constructor(
    private readonly execution: Execution,
    globals: Readonly<Record<string, ScriptService>>,
    private readonly context: ScriptContext,
  ) {
    this.global = context.global;
    for (const [name, service] of Object.entries(globals)) this.global[name] = this.handle(service);
    context.now = () => execution.platform.meter.now;
  }

  /** Calls one of the add-on's functions. */
  run(name: string, args: readonly unknown[]): unknown {
    const declared = (this.context.declared ??= this.load());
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

  private load(): string[] {
    const builtIn = new Set(Object.getOwnPropertyNames(this.global));
    this.evaluate(this.execution.platform.addon.script);
    return Object.keys(this.global).filter((each) => !builtIn.has(each));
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

  private handle(service: ScriptService): object {
    const known = this.handles.get(service);
    if (known) return known;
    const handle = new Proxy(new this.global.Object(), {
      get: (_, key) => (typeof key === 'string' ? this.member(service, key) : undefined),
    });
    this.handles.set(service, handle);
    this.services.set(handle, service);
    return handle;
  }

  private member(service: ScriptService, key: string): unknown {
    const name = `${service.name}.${key}`;
    const member = Object.hasOwn(service.members, key) ? service.members[key] : undefined;
    if (member === undefined) throw (this.execution.death ??= notModelled(name));
    if (member instanceof ScriptService) return this.handle(member);
    if (typeof member === 'string') return member;
    return (...args: unknown[]) => {
      const started = performance.now();
      try {
        const copies = args.map((arg) => this.fromScript(arg));
        return this.toScript(this.execution.perform(name, () => member(...copies)));
      } catch (error) {
        if (!(error instanceof GoogleError)) throw error;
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
    if (result instanceof ScriptService) return this.handle(result);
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
