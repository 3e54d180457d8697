import { GoogleError, notModelled } from './errors';

type Method = (...args: unknown[]) => unknown;

/** An object that the script can hold. Touching any member that is not listed ends the execution. */
export class ScriptService {
  constructor(
    readonly name: string,
    readonly members: Readonly<Record<string, Method | ScriptService | string>>,
  ) {}
}

/** A result that is JSON already. */
export class Encoded {
  constructor(readonly json: string) {}
}

export function enumeration(name: string, values: readonly string[]): ScriptService {
  return new ScriptService(name, Object.fromEntries(values.map((value) => [value, value])));
}

export function mismatch(...args: unknown[]): GoogleError {
  const types = args.map((arg) => (arg === null ? 'null' : typeof arg)).join(',');
  return new GoogleError(`The parameters (${types}) don't match the method signature.`);
}

/** Google converts some other types to text. Nothing should rely on which. */
export function text(arg: unknown): string {
  if (typeof arg !== 'string') throw mismatch(arg);
  return arg;
}

export function noMore(name: string, args: readonly unknown[]): void {
  if (args.length > 0) throw notModelled(`further arguments to ${name}`);
}
