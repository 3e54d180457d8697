/** Field masks, such as `sheets(properties.title,data.rowData.values(note))`. */
import { GoogleError, notModelled } from '../errors';
import type { Shapes } from './schema';

/** `true` selects a field with everything in it. */
export type Mask = true | { [field: string]: Mask };

type Fields = Record<string, unknown>;

export function parseMask(text: string | undefined, type: string, shapes: Shapes): Mask {
  if (!text) throw new GoogleError("At least one field must be listed in 'fields'.");
  const tokens = text.match(/\w+|\S/g) ?? [];
  const invalid = (cause: string) => new GoogleError(`Invalid field mask "${text}": ${cause}.`);
  const take = (token: string) => tokens[0] === token && tokens.shift() === token;

  function list(within: string | null): Mask {
    let mask = path(within);
    while (take(',')) mask = union(mask, path(within));
    return mask;
  }

  function path(within: string | null): Mask {
    if (take('*')) return true;
    const name = tokens.shift() ?? '';
    const fields = (within === null ? undefined : shapes[within]) ?? {};
    if (!Object.hasOwn(fields, name)) {
      throw invalid(`there is no field "${name}" in ${within ?? 'a plain value'}`);
    }
    const inner = fields[name] ?? null;
    if (take('.') || take('/')) return { [name]: path(inner) };
    if (!take('(')) return { [name]: true };
    const mask = list(inner);
    if (!take(')')) throw invalid('a bracket is not closed');
    return { [name]: mask };
  }

  const mask = list(type);
  if (tokens.length > 0) throw invalid(`"${tokens.join('')}" is left over`);
  return mask;
}

function union(one: Mask | undefined, other: Mask): Mask {
  if (one === undefined) return other;
  if (one === true || other === true) return true;
  const merged = Object.entries(other).map(
    ([name, mask]) => [name, union(one[name], mask)] as const,
  );
  return { ...one, ...Object.fromEntries(merged) };
}

/** What a mask selects within one field, if anything. */
export function within(mask: Mask | undefined, field: string): Mask | undefined {
  return mask === true ? true : mask?.[field];
}

/** Halts if a mask selects more than the host models. */
export function checkModelled(mask: Mask, modelled: Mask | undefined, path: string): void {
  if (modelled === true) return;
  if (modelled === undefined) throw notModelled(`the field ${path}`);
  if (mask === true) throw notModelled(`all of ${path}: name the fields that are needed`);
  for (const [name, inner] of Object.entries(mask)) {
    checkModelled(inner, modelled[name], `${path}.${name}`);
  }
}

/** Halts if an object has a field that the host does not model. */
export function checkKeys(object: object, modelled: readonly string[], path: string): void {
  const other = Object.keys(object).find((key) => !modelled.includes(key));
  if (other !== undefined) throw notModelled(`the field ${path}.${other}`);
}

/** The selected part of a value, without the zero, false and empty fields that Google leaves out. */
export function select(value: unknown, mask: Mask | undefined): unknown {
  if (mask === undefined || !value) return undefined;
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) {
    return value.length > 0 ? value.map((item) => select(item, mask) ?? {}) : undefined;
  }
  const entries = Object.entries(value)
    .map(([name, field]) => [name, select(field, within(mask, name))] as const)
    .filter(([, field]) => field !== undefined);
  // An object asked for whole means something even when empty: `{}` is the colour black.
  return entries.length > 0 || mask === true ? Object.fromEntries(entries) : undefined;
}

/** A copy of `target` with the masked fields of `source`. One that `source` lacks is cleared. */
export function overlay<Value extends object>(
  target: Value | undefined,
  source: Value | undefined,
  mask: Mask,
): Value | undefined {
  if (mask === true) return source;
  const result: Fields = { ...target };
  for (const [name, inner] of Object.entries(mask)) {
    const field = (source as Fields | undefined)?.[name];
    result[name] = overlay(result[name] as Fields | undefined, field as Fields | undefined, inner);
  }
  const entries = Object.entries(result).filter(([, field]) => field !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as Value) : undefined;
}
