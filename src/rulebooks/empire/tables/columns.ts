/** Columns and kinds of cell that several of Empire's tabs share. */
import {
  effectHeader,
  effectKind,
  name,
  prose,
  term,
  words,
  type Column,
  type Words,
} from '../../../engine';
import { MODIFIERS } from './modifiers';
import { RESOURCES } from './stocks';

export const factionHeader = term('Faction', 'Держава', '세력', 'Faction');
export const regionHeader = term('Region', 'Регион', '지역', 'Région');

export const standingEffect = () => effectKind(MODIFIERS);
export const cost = () => effectKind(RESOURCES, 'amounts');

/** The name of a row of a content tab. */
export function nameColumn(header: Column['header']) {
  const note = words('Its name.', 'Название.', '이름.', 'Son nom.');
  return { kind: name(), header, note, audience: 'public' } as const satisfies Column;
}

export function standingEffectColumn(note: Words) {
  const [kind, header] = [standingEffect(), effectHeader];
  return { kind, header, note, audience: 'public', width: 340 } as const satisfies Column;
}

export const costColumn = {
  kind: cost(),
  header: term('Cost', 'Цена', '비용', 'Coût'),
  note: words(
    'Such as “funds 200; food 100”.',
    'Например, «казна 200; еда 100».',
    '예: “자금 200; 식량 100”.',
    'Par exemple « fonds 200 ; vivres 100 ».',
  ),
  audience: 'public',
} as const satisfies Column;

/** Tells starter content from the rulebook's, and from the GM's. */
export const sourceColumn = {
  kind: prose(),
  header: term('Source', 'Источник', '출처', 'Source'),
  note: words(
    'Rows marked Turnwright are its own, not the rulebook’s. Change them, or add yours.',
    'Строки с пометкой Turnwright придуманы для надстройки, а не взяты из правил. Их можно менять и добавлять свои.',
    'Turnwright라고 표시된 행은 규칙서가 아닌 Turnwright가 만든 것입니다. 고치거나 새로 더해도 됩니다.',
    'Les lignes marquées Turnwright sont de son cru, non du livre de règles. Modifiez-les, ou ajoutez les vôtres.',
  ),
  audience: 'public',
  dispensable: true,
  width: 100,
} as const satisfies Column;

export const OURS = 'Turnwright';
