/** Schemas that many calls share. Each is a function, so that loading the add-on does no work. */
import * as v from 'valibot';

export const nothing = () => ({});
export const someText = () => v.optional(v.string());
export const flag = () => v.optional(v.boolean());
export const atLeast = (least: number) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(least)));
