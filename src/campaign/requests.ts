import * as v from 'valibot';
import { LANGUAGES } from '../engine/text/language';
import type { Request } from './protocol';

/** Built on first use, so that loading the add-on does no work. */
function schema() {
  const counting = v.pipe(v.number(), v.integer(), v.minValue(1));
  const flag = v.optional(v.boolean());
  const text = v.optional(v.string());
  const is = <Name extends string>(name: Name) => v.literal(name);
  const cell = v.nullable(v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean()]));

  const start = v.variant('kind', [
    v.object({ kind: is('demo'), demo: v.string(), scale: v.optional(counting) }),
    v.object({ kind: is('game'), rulebooks: v.array(v.string()), players: v.array(v.string()) }),
    v.object({
      kind: is('import'),
      tabs: v.array(v.object({ title: v.string(), rows: v.array(v.array(cell)) })),
    }),
  ]);
  // Strict, so that a misspelt `turns` does not undo something else.
  const action = v.variant('kind', [
    v.strictObject({ kind: is('advance'), autopilot: flag }),
    v.strictObject({ kind: is('undo'), turns: v.optional(counting), newDice: flag }),
    v.strictObject({ kind: is('errand'), rulebook: v.string(), errand: v.string() }),
  ]);
  return v.variant('call', [
    v.object({
      call: is('newGame'),
      start,
      language: v.optional(v.picklist(LANGUAGES)),
      name: text,
      seed: text,
    }),
    v.object({ call: is('check') }),
    v.object({ call: is('preview') }),
    v.object({ call: is('prepare'), action }),
    v.object({ call: is('commit'), action, token: v.string() }),
    v.object({ call: is('repair') }),
    v.object({ call: is('show'), tab: text }),
  ]);
}

/** A request from outside, or what is wrong with it. */
export function parseRequest(json: unknown): Request | string {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema()), json);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  return `${v.getDotPath(issue) ?? 'request'}: ${issue.message}`;
}
