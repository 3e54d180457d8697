import { Halt, phrase, type Answered, type Table, type World } from '../../../engine';

const noLongerListed = phrase(
  '“{subject}” is no longer in the {tab} tab. Write the new name here, or delete the row.',
  'На листе «{tab}» больше нет «{subject}». Впишите сюда новое название или удалите строку.',
  '{tab} 탭에 “{subject}” 항목이 더 이상 없습니다. 여기에 새 이름을 적거나 이 행을 지우세요.',
  '« {subject} » ne figure plus dans l’onglet {tab}. Écrivez ici son nouveau nom, ou supprimez la ligne.',
);

/**
 * Today's name for the region or character that a decision is about. The campaign may have changed
 * language since it was asked, or the GM may have typed another name, which nothing can follow.
 */
export function subjectIn(
  world: World,
  table: Table,
  { subject, place }: Answered<unknown>,
): string {
  if (world.find(table, subject)) return subject;
  const [name, rival] = world.names(table).named(subject);
  if (name !== undefined && rival === undefined) return name;
  const text = noLongerListed({ subject, tab: table.name });
  throw new Halt({ place: { ...place, column: 'subject' }, text });
}
