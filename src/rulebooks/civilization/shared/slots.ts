import {
  reject,
  phrase,
  slot,
  words,
  type Rejection,
  type Slot,
  type World,
} from '../../../engine';
import type { Token, Words } from '../../../engine';
import type { Board } from '../tables/board';
import { cellAt, readCell } from '../tables/cells';
import { nations } from '../tables/nations';
import { ARMS } from '../tables/squads';
import { mapOf } from './realm';

const CELL = words('CELL');
const PARTICLE = /(에서|부터|까지|으로|에게|로|에|을|를|의)$/;
const TO = new Set('to в на до a vers'.split(' '));
const VIA = new Set('via through через par'.split(' '));
const LINKS = new Set([
  ...[...TO, ...VIA],
  ...'then and -> → > - – — затем потом и puis et 거쳐 거쳐서 지나 지나서 경유 경유해'.split(' '),
]);

interface Path {
  readonly value: readonly string[];
  readonly end: number;
  readonly ending: string;
}

/** The cells in a word such as `K12`, `K12에서` or `K12-K14`. */
function cellsIn(word = ''): { cells: string[]; ending: string } | undefined {
  const ending = PARTICLE.exec(word)?.[0] ?? '';
  const parts = word.slice(0, word.length - ending.length).split(/[-–—>]/);
  const cells = parts.flatMap((part) => readCell(part) ?? []);
  return cells.length === parts.length ? { cells, ending } : undefined;
}

/** `К 12`. Only a capital will do, since к, с, в and a are words too. */
function isSpacedCell(tokens: readonly Token[], at: number): boolean {
  const [letter, digits] = [tokens[at], tokens[at + 1]];
  if (!letter || !digits) return false;
  const typed = letter.line.slice(letter.start, digits.start + 1);
  return /^\p{Lu} \d$/u.test(typed) && cellsIn(letter.word + digits.word) !== undefined;
}

function cellsAt(tokens: readonly Token[], at: number): Path | undefined {
  const end = at + (isSpacedCell(tokens, at) ? 2 : 1);
  const typed = tokens.slice(at, end).map(({ word }) => word);
  const found = cellsIn(typed.join(''));
  return found && { value: found.cells, end, ending: found.ending };
}

const isWholePath = ({ word }: Token) => (cellsIn(word)?.cells.length ?? 0) > 1;

/** Each path that the words from `at` can be, shortest first. */
function pathsAt(tokens: readonly Token[], at: number): Path[] {
  const paths: Path[] = [];
  const cells: string[] = [];
  // In “to C1 via B1” the destination is named before the way there.
  let [hasGoal, detour] = [!VIA.has(tokens[at - 1]?.word ?? ''), -1];
  for (let next = at; next < tokens.length;) {
    const found = cellsAt(tokens, next);
    if (!found) {
      const word = tokens[next]?.word ?? '';
      if (next === at || !LINKS.has(word)) break;
      if (TO.has(word)) [hasGoal, detour] = [true, -1];
      if (VIA.has(word) && hasGoal && detour < 0) detour = cells.length - 1;
      next++;
      continue;
    }
    cells.push(...found.value);
    next = found.end;
    // The destination is then elsewhere in the line, and these cells must not be taken for it.
    if (!hasGoal && [...tokens.slice(0, at), ...tokens.slice(next)].some(isWholePath)) continue;
    const goal = cells.slice(detour, detour + 1);
    paths.push({ ...found, value: [...cells.filter((_, index) => index !== detour), ...goal] });
  }
  return paths;
}

const shownAs = (label: Words, example: string) =>
  ({ label, family: 'cell', field: { type: 'text', example: () => example } }) as const;

export const cellSlot: Slot<string> = {
  ...shownAs(CELL, 'C3'),
  match: (tokens, at) => {
    const found = cellsAt(tokens, at);
    const [cell, another] = found?.value ?? [];
    return found && cell && !another ? [{ ...found, value: cell }] : [];
  },
  write: (cell) => cell,
};

/** Where a move starts. A whole path, `K12-K14` or `K12-K14 via L13`, lands here too. */
export const originSlot: Slot<readonly string[]> = {
  ...shownAs(words('FROM'), 'C3'),
  after: ['from', 'из', 'с', 'со', 'от', 'de', 'depuis'],
  endings: ['에서', '부터'],
  match: (tokens, at) => {
    const found = cellsAt(tokens, at);
    if (!found) return [];
    const goesOn = found.value.length > 1 && VIA.has(tokens[found.end]?.word ?? '');
    return goesOn ? pathsAt(tokens, at).slice(-1) : [found];
  },
  write: (cells) => cells.join('-'),
};

export const pathSlot: Slot<readonly string[]> = {
  ...shownAs(words('TO'), 'D4'),
  after: ['to', 'via', 'through', '>', 'в', 'на', 'до', 'через', 'vers', 'par'],
  endings: ['로', '으로', '까지'],
  match: pathsAt,
  write: (cells) => cells.map((cell) => `→ ${cell}`).join(' '),
};

const soldiers = slot.amount(words('SOLDIERS'), {
  units: ['soldier', 'men', 'солдат', 'человек', '명', 'soldat', 'homme'],
});
export const soldiersSlot: typeof soldiers = {
  ...soldiers,
  match: (tokens, at, scope) =>
    isSpacedCell(tokens, at - 1) ? [] : soldiers.match(tokens, at, scope),
};
export const armSlot = slot.keyword(ARMS, words('TYPE'));
export const nationSlot = slot.named(nations, words('NATION'), {
  after: ['with', 'against', 'с', 'со', 'против', 'avec', 'contre'],
});

const beyond = phrase('{cell} is off the map, which runs from A1 to {last}.');

export const offMap = (world: World, cell: string): Rejection | undefined =>
  offBoard(mapOf(world), cell);

export function offBoard(board: Board, cell: string): Rejection | undefined {
  if (board.terrainAt(cell)) return undefined;
  return reject(beyond({ cell, last: cellAt({ x: board.width - 1, y: board.height - 1 }) }));
}
