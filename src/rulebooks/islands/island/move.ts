/** An island drifts to another cell. The original leaves that to the GM, who must approve the order. */
import { fold, noteList, order, phrase, reject, slot, term, words } from '../../../engine';
import type { Slot, Turn } from '../../../engine';
import { islands } from '../tables/islands';

const rule = 'islands/move';

const courses = noteList<{ readonly island: string; readonly cell: string }>();

/** No tab lists the cells, so one is known by its shape: B2, 12, or a lone capital. */
export const isCellName = (typed: string) => /^(\p{L}{0,2}\d{1,4}|\p{Lu})$/u.test(typed);

const cellSlot: Slot<string> = {
  label: words('CELL'),
  family: 'cell',
  after: ['vers'],
  field: { type: 'text', example: () => 'B2' },
  match: (tokens, at) => {
    const token = tokens[at];
    const typed = token?.line.slice(token.start, token.end).replace(/(으로|로|에)$/, '') ?? '';
    return isCellName(typed) ? [{ value: typed.toUpperCase(), end: at + 1, ending: '' }] : [];
  },
  write: (cell) => cell,
};

export const move = order({
  rule,
  since: 2,
  needsApproval: true,
  verb: term('move', { also: 'drift' }),
  help: words(
    'Drifts to a cell, or to another island’s, at the end of the turn if the GM approves.',
  ),
  example: words('move to B2'),
  slots: { cell: slot.maybe(cellSlot), island: slot.maybe(slot.named(islands, words('ISLAND'))) },
  apply(turn, args, { side }) {
    const cell = args.cell ?? (args.island === null ? null : turn.get(islands, args.island).cell);
    if (cell === null) return reject(whereTo);
    if (fold(cell) === fold(turn.get(islands, side).cell ?? '')) return reject(isThere({ cell }));
    if (turn.notes(courses).some(({ island }) => island === side)) return reject(onceATurn);
    turn.note(courses, { island: side, cell });
    return setsOut({ cell });
  },
});

/** After the attacks, which are made from where the islands stood as the turn opened. */
export function moveIslands(turn: Turn): void {
  for (const { island, cell } of turn.notes(courses)) {
    turn.set(islands, turn.get(islands, island), { cell });
    turn.tell(rule, drifts({ island, cell }), 'public');
  }
}

const whereTo = words('Name the cell to drift to, or an island in it.');
const isThere = phrase('Your island is in {cell} already.');
const onceATurn = words('An island moves once in a turn.');
const setsOut = phrase('It ends the turn in {cell}.');
const drifts = phrase('{island} drifts into the cell {cell}.');
