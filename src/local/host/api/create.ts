/** spreadsheets.create */
import * as v from 'valibot';
import { notModelled } from '../errors';
import type { Spreadsheet } from '../file/state';
import { batchUpdate } from './batch';
import type { ApiSchema } from './schema';

const modelled = v.strictObject({
  properties: v.strictObject({ title: v.string() }),
  sheets: v.array(v.strictObject({ properties: v.unknown() })),
});

/** The tabs are made, and so checked, as `addSheet` would. */
export function create(body: unknown, schema: ApiSchema): Spreadsheet {
  if (!v.is(modelled, body)) throw notModelled('a new spreadsheet of more than a title and tabs');
  const { title } = body.properties;
  const file = { title, locale: 'en_US', sheets: [], formats: [], validations: [] };
  return batchUpdate(file, { requests: body.sheets.map((addSheet) => ({ addSheet })) }, schema)
    .updated;
}
