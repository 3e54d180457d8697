import { Halt, phrase, type Answered, type Table, type World } from '../../../engine';

const noLongerListed = phrase(
  '“{subject}” is no longer in the {tab} tab. Write the new name here, or delete the row.',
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
