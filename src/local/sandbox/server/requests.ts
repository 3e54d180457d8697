import * as v from 'valibot';
import { UserError } from '../../files/user-error';
import type { Spreadsheet } from '../../host/file/state';
import type { Api } from '../protocol';
import { choice } from './demos';
import type { ApiHandlers } from './session';

const nothing = v.object({});
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const button = v.picklist(['OK', 'CANCEL', 'YES', 'NO', 'CLOSE']);
const call = { name: v.string(), args: v.array(v.unknown()) };

const visit = v.optional(v.object({ file: v.string(), account: v.optional(v.string()) }));

const SCHEMAS: { readonly [Name in keyof Api]: v.GenericSchema<unknown, Api[Name]['request']> } = {
  status: v.object({ visit }),
  load: v.object({ visit }),
  // The spreadsheet is checked as part of the whole state.
  edit: v.object({ visit, base: v.string(), file: v.custom<Spreadsheet>(() => true) }),
  run: v.object({
    ...call,
    path: v.string(),
    from: v.picklist(['open', 'menu', 'page']),
    unasked: v.optional(v.boolean()),
    selection: v.optional(v.object({ tabId: index, row: index, column: index })),
  }),
  answer: v.object({
    execution: v.string(),
    answer: v.union([button, v.object({ text: v.string(), button })]),
  }),
  formula: v.object(call),
  formulaNames: nothing,
  choose: choice,
  restart: nothing,
};

export function isCall(name: string): name is keyof Api {
  return Object.hasOwn(SCHEMAS, name);
}

export async function reply<Name extends keyof Api>(
  handlers: ApiHandlers,
  name: Name,
  body: string,
): Promise<Api[Name]['reply']> {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), SCHEMAS[name]), body);
  if (!parsed.success) throw new UserError('request', v.summarize(parsed.issues));
  return handlers[name](parsed.output);
}
