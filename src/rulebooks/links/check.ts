/** What is asked of every row, whatever its kind. */
import { phrase, type Problem, type Turn, type World } from '../../engine';
import { completeRows, mistake, type KindOfLink } from './kind';
import { KINDS, links, type Detail, type Link } from './table';

const isNeeded = phrase('A link of the kind “{kind}” needs its {column}.');
const isUnused = phrase(
  'A link of the kind “{kind}” has no use for {column}. Clear the cell, or give it a row of another kind.',
);
const hasEnded = phrase(
  '{name} has left play, so its link of the kind “{kind}” is taken out of the tab {tab}.',
);

const details = () => Object.keys(links.columns).filter((name) => name !== 'link') as Detail[];

export function checkKind(world: World, kind: KindOfLink): Problem[] {
  const { id, needs, takes = [] } = kind;
  const misfits = world.where(links, 'link', id).flatMap((row) =>
    details().flatMap((column) => {
      const names = { kind: KINDS[id], column: links.columns[column].header };
      const needed = needs.includes(column);
      if (row[column] === null) return needed ? mistake(row, column, isNeeded(names)) : [];
      return needed || takes.includes(column) ? [] : mistake(row, column, isUnused(names));
    }),
  );
  return [...misfits, ...kind.check(world, completeRows(world, kind))];
}

/** Left in the tab, such a row would stop the next turn over something that the GM did not do. */
export function prune(turn: Turn): void {
  for (const row of turn.rows(links)) {
    const name = goneFrom(turn, row);
    if (name === undefined) continue;
    turn.remove(links, row);
    turn.tell(`links/${row.link}`, hasEnded({ name, kind: KINDS[row.link], tab: links.name }));
  }
}

function goneFrom(world: World, row: Link): string | undefined {
  return details().flatMap((column) => {
    const [name, { refers }] = [row[column], links.columns[column].kind];
    if (!refers || typeof name !== 'string') return [];
    // Two islands may give a creature the same name.
    const key = column === 'champion' ? [name, row.from ?? ''] : [name];
    return (refers === 'side' ? world.rulebookOf(name) : world.find(refers, ...key)) ? [] : name;
  })[0];
}
