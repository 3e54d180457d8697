/** Names that the GM has typed over. No action recorded them, so they are found by comparing tables. */
import { addUp, cached } from '../../../engine/collections';
import { players } from '../../../engine/common/players';
import { hasSides, type Rulebook } from '../../../engine/rulebook';
import type { Tables } from '../../../engine/tables/store';
import { keyOf, sameValue, type RowOf, type Table } from '../../../engine/tables/table';
import { shortHash } from '../../../workbook/locate';
import type { NameChange, NameChanges } from './names';

export type PlayerCells = Pick<RowOf<typeof players>, 'player' | 'sides' | 'email' | 'autopilot'>;

/** The rows of Players, with a blank for any cell that could not be read. */
export function seatsIn(tables: Tables): PlayerCells[] {
  const rows = (tables[players.id] ?? []) as readonly Partial<PlayerCells>[];
  return rows.map(({ player = '', sides = [], email = '', autopilot = false }) => ({
    player,
    sides,
    email: email.trim().toLowerCase(),
    autopilot,
  }));
}

/** Of the sides' names, in the sequence of their tabs, and of who plays them. */
export function printOfNames(known: readonly Rulebook[], tables: Tables): number {
  const sides = known
    .filter(hasSides)
    .map(({ sides: table }) => (tables[table.id] ?? []).map((row) => keyOf(table, row)));
  const seats = seatsIn(tables).map(({ player, sides: theirs }) => [player, theirs]);
  return shortHash(JSON.stringify([sides, seats]));
}

const found = new WeakMap<readonly Rulebook[], WeakMap<Tables, WeakMap<Tables, NameChanges>>>();

/** A player is among them only if they bore their side's name, and it was typed over in their row too. */
export function typedOver(known: readonly Rulebook[], before: Tables, after: Tables): NameChanges {
  const ofKnown = cached(found, known, () => new WeakMap<Tables, WeakMap<Tables, NameChanges>>());
  const ofBefore = cached(ofKnown, before, () => new WeakMap<Tables, NameChanges>());
  return cached(ofBefore, after, () => {
    const sides = known.flatMap(({ sides: table }) => sidesTypedOver(table, before, after));
    const [then, now] = [seatsIn(before), seatsIn(after)];
    const namesakes = sides.filter(({ from, to }) =>
      now.some(({ player }, at) => player === to && then[at]?.player === from),
    );
    return [...sides, ...namesakes.map((change) => ({ ...change, of: 'player' as const }))];
  });
}

/** What shows that two rows are one side. A new name takes two signs, and must outweigh the old name. */
const WEIGHTS = { figures: 4, name: 3, place: 2, players: 2, unknownName: 2 };
const MOSTLY = 0.75;

function sidesTypedOver(table: Table, before: Tables, after: Tables): NameChange[] {
  const [then, now] = [sidesIn(table, before), sidesIn(table, after)];
  const columns = Object.keys(table.columns).filter((name) => !table.key.includes(name));
  const likeness = (was: Side | undefined, side: Side | undefined) =>
    was && side
      ? columns.filter((name) => sameValue(was.row[name], side.row[name])).length / columns.length
      : 0;

  const pairs = [...now.values()].flatMap((side) =>
    [...then.values()].flatMap((was) => {
      const isNamesake = was.name === side.name;
      const isUnknown = !then.has(side.name) && !now.has(was.name);
      const signs = [
        ...(was.place === side.place ? [WEIGHTS.place] : []),
        ...(side.players !== '' && was.players === side.players ? [WEIGHTS.players] : []),
      ];
      if (isNamesake) return [{ was, side, weight: addUp(signs, Number) + WEIGHTS.name }];
      if (signs.length === 0 && !isUnknown) return [];
      const alike = likeness(was, side);
      if (alike >= MOSTLY && alike > likeness(then.get(side.name), side))
        signs.push(WEIGHTS.figures);
      if (isUnknown && alike >= 0.5) signs.push(WEIGHTS.unknownName);
      return signs.length >= 2 ? [{ was, side, weight: addUp(signs, Number) }] : [];
    }),
  );

  const paired = new Set<Side>();
  const renamed = pairs
    .sort((a, b) => b.weight - a.weight)
    .filter(({ was, side }) => !paired.has(was) && !paired.has(side) && paired.add(was).add(side))
    .filter(({ was, side }) => was.name !== side.name);
  // A side that still stands as it was has not been renamed, however like it another has been made.
  const stands = (was: Side) => {
    const namesake = now.get(was.name);
    return namesake !== undefined && !paired.has(namesake) && likeness(was, namesake) === 1;
  };
  return renamed
    .filter(({ was }) => !stands(was))
    .sort((a, b) => a.side.place - b.side.place)
    .map(({ was, side }) => ({ of: 'side', from: was.name, to: side.name }));
}

interface Side {
  readonly name: string;
  readonly row: Tables[string][number];
  readonly place: number;
  readonly players: string;
}

function sidesIn(table: Table, tables: Tables): Map<string, Side> {
  const seats = seatsIn(tables).filter(({ autopilot }) => !autopilot);
  return new Map(
    (tables[table.id] ?? []).map((row, place) => {
      const name = keyOf(table, row).join();
      const playing = seats.flatMap(({ player, sides }) => (sides.includes(name) ? player : []));
      return [name, { name, row, place, players: playing.sort().join() }];
    }),
  );
}
