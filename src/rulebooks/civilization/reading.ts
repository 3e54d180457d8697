/** How nations put their orders. */
import en from '../../../locales/en/vocabulary/civilization.json';
import fr from '../../../locales/fr/vocabulary/civilization.json';
import ko from '../../../locales/ko/vocabulary/civilization.json';
import ru from '../../../locales/ru/vocabulary/civilization.json';
import { amended, doubts, hasGroup, idiom, sameOrder, thingOf } from '../../engine';
import type { Clause, Idiom, Mark, Order, Reading, View } from '../../engine';
import { disband, recruit } from './army/army';
import { endTrade, offerPeace, offerTrade } from './diplomacy/diplomacy';
import { build, demolish, repair, switchOff, switchOn } from './economy/build';
import { giving } from './economy/gifts';
import { research } from './economy/research';
import { move } from './movement/order';
import { caravan, settle } from './movement/settle';
import { cellSlot } from './shared/slots';
import { distance, readCell } from './tables/cells';
import { lands } from './tables/lands';
import { nations } from './tables/nations';
import { squads } from './tables/squads';

const CELL = cellSlot.family;

const cellOf = (mark: Mark) => thingOf(mark, CELL)?.value;
const squadOn = (view: View, cell: unknown) => view.own(squads).find((each) => each.cell === cell);
const isOwn = (view: View, cell: unknown) => view.own(lands).some((each) => each.cell === cell);
const ownSquads = (view: View, arm: string | null) =>
  view.own(squads).filter((each) => (arm ?? each.arm) === each.arm);
const isArm = (mark: Mark) => thingOf(mark, recruit.slots.arm.family) !== undefined;
const isTroops = (mark: Mark) => mark.figure !== undefined || isArm(mark);

const recruiting = idiom(recruit, {
  implied: ({ soldiers, arm, cell }, { marks }) =>
    soldiers !== null &&
    arm !== null &&
    cell !== null &&
    !marks.some(({ lead }) => /[>→]/.test(lead)),
  counts: ({ cell }, { view }) => ({ held: squadOn(view, cell)?.soldiers }),
  fits: ({ cell, arm }, view) => isOwn(view, cell) && (squadOn(view, cell)?.arm ?? arm) === arm,
  guess: (slot, { arm, cell }, view) => {
    if (slot === 'arm') return [squadOn(view, cell)?.arm ?? 'infantry'];
    const free = view.own(lands).filter((land) => !squadOn(view, land.cell));
    return slot === 'cell' ? [...ownSquads(view, arm), ...free].map((each) => each.cell) : [];
  },
});

/** A squad's size, or what is left of it after the side's earlier moves. */
function soldiersOn(cell: unknown, { view, earlier }: Clause) {
  const whole = (squadOn(view, cell) ?? view.own(squads)[0])?.soldiers;
  const gone = earlier
    .filter(({ order, args }) => sameOrder(order, move) && [args.from].flat()[0] === cell)
    .map(({ args }) => Number(args.soldiers ?? whole));
  return { whole, left: whole && gone.reduce((left, each) => left - each, whole) };
}

const disbanding = idiom(disband, {
  removes: true,
  guess: (_, { arm }, view) => ownSquads(view, arm).map(({ cell }) => cell),
  counts: ({ cell }, clause) => soldiersOn(cell, clause),
});

/** A march starts where it says “from”, or else at the first cell named, if a squad stands there. */
function endOf(mark: Mark, { marks, view }: Clause): 'from' | 'to' | undefined {
  if (cellOf(mark) === undefined) return undefined;
  const cells = marks.filter((each) => cellOf(each) !== undefined);
  const isLeft = (each: Mark) =>
    each.relations.has('from') ||
    move.slots.from.after?.includes(each.lead) === true ||
    each.ending.startsWith('에서');
  if (cells.some(isLeft)) return isLeft(mark) ? 'from' : 'to';
  const next = cells[cells.indexOf(mark) + 1];
  const opens =
    mark === cells[0] ||
    (next?.chunk === mark.chunk && cells.find(({ chunk }) => chunk === mark.chunk) === mark);
  const standsThere = squadOn(view, cellOf(mark)) !== undefined;
  if (cells.length === 1) return standsThere && !mark.relations.has('to') ? 'from' : 'to';
  const [first, second] = cells.map((each) => squadOn(view, cellOf(each)) !== undefined);
  // “Attack F11 with the archers on H10”.
  if (cells.length === 2 && second && !first) return mark === cells[1] ? 'from' : 'to';
  return opens ? 'from' : 'to';
}

const moving = idiom(move, {
  implied: ({ from, to }, { marks }) =>
    from !== null && to !== null && marks.some(({ relations }) => relations.has('to')),
  pin: endOf,
  joins: ['from', 'to'],
  fits: ({ from }, view) => squadOn(view, from?.[0]) !== undefined,
  counts: ({ from }, clause) => soldiersOn(from?.[0], clause),
  guess: (_, { arm, to }, view) =>
    ownSquads(view, arm)
      .map(({ cell }) => cell)
      .sort((a, b) => distance(a, to?.[0] ?? a) - distance(b, to?.[0] ?? b)),
  revise(draft, { marks }) {
    if (draft.items.some(({ from, to }) => to === null || String(from) === String(to))) return [];
    // «с 2» may be the cell С2, with a space in it.
    const spaced = marks.find(({ figure, lead }) => figure && /^[свк]$/.test(lead));
    const doubt =
      spaced && !marks.some(isArm) ? doubts.oddAmount({ typed: spaced.text }) : undefined;
    return [amended(draft, {}, { doubt })];
  },
});

/** The five soldiers that settling takes, and the one that a caravan needs, go without saying. */
const claiming = (order: typeof settle) =>
  idiom(order, { ignores: (mark) => isTroops(mark) || mark.groups.has('less') });

const building = idiom(build, {
  implied: (args) => args.building !== null && args.cell !== null,
  fits: (args, view) =>
    view.own(lands).some((land) => land.cell === args.cell && land.building !== args.building),
  guess: (slot, _, view) =>
    slot === 'cell' ? view.own(lands).flatMap((land) => (land.building ? [] : [land.cell])) : [],
});

const onABuilding = (order: typeof demolish, removes?: true) =>
  idiom(order, {
    ...(removes && { removes }),
    guess: (_, args, view) =>
      view
        .own(lands)
        .flatMap((land) =>
          land.building && (args.building ?? land.building) === land.building ? [land.cell] : [],
        ),
  });

const researching = idiom(research, {
  implied: ({ technology, amount }, { marks }) =>
    technology !== null && (amount !== null || marks.some(({ figure }) => figure)),
  spends: 'amount',
  counts: (_, { view }) => ({ whole: view.own(nations)[0]?.budget ?? undefined }),
  // In “Wheel (20)”, 20 may be the price or the most that is to be spent.
  revise(draft, { marks }) {
    const noted = marks.find(
      ({ figure, inBrackets }) => inBrackets && /plain|price/.test(figure?.kind ?? ''),
    );
    if (!noted?.figure || draft.items.some(({ amount }) => amount !== null)) return [draft];
    const unsure = amended(draft, {}, { doubt: doubts.oddAmount({ typed: noted.text }) });
    if (draft.items.length > 1) return [unsure];
    return [amended(unsure, { amount: Math.ceil(noted.figure.value) }, { gain: 0.1 }), unsure];
  },
});

/** Turning an offer down is no order, and must not be read as making one. */
const offering = (order: typeof offerTrade): Idiom =>
  idiom(order, {
    revise: (draft, clause) =>
      hasGroup(clause, 'less') ? [amended(draft, {}, { doubt: doubts.severalMeanings })] : [draft],
  });

const ending = (order: Order) => idiom(order, { removes: true });

export const reading: Reading = {
  vocabulary: { en, ru, ko, fr },
  places: (name) => {
    const cell = readCell(name);
    return cell ? [{ is: 'thing', type: CELL, value: cell, name: cell }] : [];
  },
  idioms: [
    recruiting,
    disbanding,
    moving,
    claiming(settle),
    claiming(caravan),
    building,
    onABuilding(demolish, true),
    onABuilding(repair),
    onABuilding(switchOff, true),
    onABuilding(switchOn),
    researching,
    offering(offerTrade),
    offering(offerPeace),
    ending(endTrade),
    giving.idiom,
  ],
};
