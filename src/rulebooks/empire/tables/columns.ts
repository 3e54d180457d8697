/** Columns and kinds of cell that several of Empire's tabs share. */
import {
  effectHeader,
  effectKind,
  prose,
  term,
  words,
  type Column,
  type Words,
} from '../../../engine';
import { MODIFIERS } from './modifiers';
import { RESOURCES } from './stocks';

export const factionHeader = term('Faction');
export const regionHeader = term('Region');

export const standingEffect = () => effectKind(MODIFIERS);
export const cost = () => effectKind(RESOURCES, 'amounts');

export function standingEffectColumn(note: Words) {
  const [kind, header] = [standingEffect(), effectHeader];
  return { kind, header, note, audience: 'public', width: 340 } as const satisfies Column;
}

export const costColumn = {
  kind: cost(),
  header: term('Cost'),
  note: words('Such as “funds 200; food 100”.'),
  audience: 'public',
} as const satisfies Column;

/** Tells starter content from the rulebook's, and from the GM's. */
export const sourceColumn = {
  kind: prose(),
  header: term('Source'),
  note: words('Rows marked Turnwright are its own, not the rulebook’s. Change them, or add yours.'),
  audience: 'public',
  dispensable: true,
  width: 100,
} as const satisfies Column;

export const OURS = 'Turnwright';
