import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../engine/text/language';
import type { Platform } from '../platform';
import { languageOf } from './campaign';

const PROPERTY = 'menu';

/** When a file opens its cells cannot be read, so what the menu needs is copied to a property. */
export interface RememberedMenu {
  readonly language: Language;
  /** Unknown before the first action, and in a copy of the file. */
  readonly rulebooks?: readonly string[];
}

/** Never throws: the action is done by now, and the next one will try again. */
export function rememberMenu(platform: Platform, remembered: RememberedMenu): void {
  const text = JSON.stringify(remembered);
  try {
    if (platform.property(PROPERTY) !== text) platform.setProperty(PROPERTY, text);
  } catch (error) {
    platform.report(error);
  }
}

export function rememberedMenu(platform: Platform): RememberedMenu {
  const schema = v.object({ language: v.picklist(LANGUAGES), rulebooks: v.array(v.string()) });
  try {
    return v.parse(schema, JSON.parse(platform.property(PROPERTY) ?? ''));
  } catch {
    return { language: languageOf(platform.locale()) };
  }
}
