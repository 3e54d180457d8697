/** Armies that go by sea, and ships on trade routes, in a player's words. */
import { amended, doubts, idiom, sameOrder, thingOf } from '../../../engine';
import type { Clause, Idiom, Mark, Order, View } from '../../../engine';
import { embark, ferry } from '../forces/ferry';
import { march } from '../forces/march';
import { dockRoute, patrolRoute } from '../navy/routes';
import { dock, patrol } from '../navy/trade-ships';
import { regions } from '../tables/regions';
import { unitKinds } from '../tables/units';
import { isWhereItStands } from './at-war';

const hintsAt = ({ cues }: Mark, ...orders: readonly Order[]) =>
  cues.some(({ verb }) => orders.some((order) => order.verb.en === verb));

const isFleet = (mark: Mark | undefined) => mark && thingOf(mark, ferry.slots.fleet.family);

/** Whose number a figure is: of the word before it, or in `2함대` of the word joined to it. */
function pin(mark: Mark, { marks }: Clause): string | undefined {
  if (isWhereItStands(mark)) return 'nowhere';
  if (!mark.figure) return undefined;
  const at = marks.indexOf(mark);
  const [before, after] = [marks[at - 1], marks[at + 1]];
  const owner = (after?.glued ? [after, before] : [before, after]).find(
    (each) => each && thingOf(each, ferry.slots.army.family),
  );
  return owner && (isFleet(owner) ? 'fleet' : 'army');
}

const isDestination = (mark: Mark) =>
  thingOf(mark, regions.id) !== undefined &&
  (mark.relations.has('to') || mark.relations.has('for'));

const bySea = {
  pin,
  ignores: (mark: Mark) => isWhereItStands(mark) || hintsAt(mark, march, embark),
};

const isShip = (view: View, unit: string | null) =>
  view.all(unitKinds).some((kind) => kind.unit === unit && kind.service === 'naval');

export const AT_SEA: readonly Idiom[] = [
  idiom(ferry, {
    ...bySea,
    implied: ({ army, fleet }, { marks }) =>
      ((army !== null && fleet !== null) || marks.some((mark) => hintsAt(mark, embark))) &&
      marks.some(isDestination),
    revise(draft, { marks, earlier }) {
      // Goods and settlers are shipped too.
      const isAnArmy =
        sameOrder(earlier[earlier.length - 1]?.order, embark) ||
        marks.some((mark) => thingOf(mark, ferry.slots.army.family) ?? mark.groups.has('marching'));
      const doubt = isAnArmy ? undefined : doubts.inferred(ferry.slots.army);
      return [amended(draft, {}, { marks: marks.filter((mark) => hintsAt(mark, march)), doubt })];
    },
  }),
  idiom(embark, {
    ...bySea,
    revise: (draft, { marks }) =>
      marks.some((mark) => thingOf(mark, ferry.slots.army.family)) && !marks.some(isDestination)
        ? [draft]
        : [],
  }),
  idiom(patrol, {
    guess: (slot, _, view) =>
      slot === 'region'
        ? view.own(regions).flatMap(({ region, route }) => (route ? [region] : []))
        : [],
  }),
  idiom(dock, { removes: true }),
  idiom(patrolRoute, {
    omits: regions.id,
    implied: ({ unit, route }, { view }) => route !== null && isShip(view, unit),
    // What is sent to a route goes there to trade, and not to march.
    revise(draft, { marks }) {
      const verbs = marks.filter((mark) => hintsAt(mark, march, patrol));
      return draft.items.every(({ route }) => route) ? [amended(draft, {}, { marks: verbs })] : [];
    },
  }),
  idiom(dockRoute, {
    omits: regions.id,
    removes: true,
    implied: ({ unit, route }, { marks, view }) =>
      route !== null && isShip(view, unit) && marks.some((mark) => hintsAt(mark, dock)),
    revise(draft, { marks }) {
      const verbs = marks.filter((mark) => hintsAt(mark, dock));
      return draft.items.every(({ route }) => route) ? [amended(draft, {}, { marks: verbs })] : [];
    },
  }),
];
