/** Schemas that many calls share. Each is a function, so that loading the add-on does no work. */
import * as v from 'valibot';
import { LONGEST_ORDER } from '../../engine/orders/parse';

export const nothing = () => ({});
export const someText = () => v.optional(v.string());
export const flag = () => v.optional(v.boolean());
export const atLeast = (least: number) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(least)));
export const lessons = () => v.optional(v.array(v.object({ word: aWord(), means: aWord() })));
const aWord = () => v.pipe(v.string(), v.maxLength(LONGEST_ORDER));

export const match = () => ({
  rulebook: v.string(),
  between: v.strictTuple([v.string(), v.string()]),
});

export function importedTabs() {
  const scalar = v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean()]);
  const typed = v.strictObject({
    value: v.optional(scalar),
    formula: v.optional(v.pipe(v.string(), v.startsWith('='))),
    format: v.optional(v.literal('percent')),
  });
  const cell = v.nullable(v.union([scalar, typed]));
  return v.array(v.object({ title: v.string(), rows: v.array(v.array(cell)) }));
}
