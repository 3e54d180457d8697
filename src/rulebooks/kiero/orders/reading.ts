/** How a domain's orders are put. */
import en from '../../../../locales/en/vocabulary/kiero.json';
import fr from '../../../../locales/fr/vocabulary/kiero.json';
import ko from '../../../../locales/ko/vocabulary/kiero.json';
import ru from '../../../../locales/ru/vocabulary/kiero.json';
import {
  addUp,
  amended,
  doubts,
  fold,
  hasGroup,
  idiom,
  sameOrder,
  thingOf,
  tokenise,
} from '../../../engine';
import type { Clause, Draft, Mark, Reading, View } from '../../../engine';
import { domains } from '../tables/domains';
import { hexes, plotsOf } from '../tables/hexes';
import { RESOURCES } from '../tables/resources';
import { terrains } from '../tables/terrains';
import { assign, recall } from './assign';
import { giving } from './gifts';
import { optimise } from './optimise';

type Assignment = Draft<typeof assign.slots>;
type Item = Assignment['items'][number];

/** A larger figure beside a resource is a stock, or families. */
const HEAVIEST = 20;
const RESOURCE = assign.slots.resource.family;

/** The side's plots, as they stand after its earlier orders. */
function plotsAfter({ view, earlier }: Pick<Clause, 'view' | 'earlier'>) {
  return plotsOf(view.own(hexes)).map(({ hex: { hex }, resource, families }) => ({
    hex,
    resource,
    families: earlier.reduce((now, { order, args }) => {
      if (sameOrder(order, recall)) return (args.hex ?? hex) === hex ? 0 : now;
      const isSet = sameOrder(order, assign) && args.hex === hex && args.resource === resource;
      return isSet && typeof args.families === 'number' ? args.families : now;
    }, families),
  }));
}

function familiesOn({ hex, resource }: Item, clause: Clause): number | undefined {
  return plotsAfter(clause).find((plot) => plot.hex === hex && plot.resource === resource)
    ?.families;
}

/** The plots that fit what is said, the fullest first. */
function likely({ hex, resource }: Item, view: View) {
  return plotsAfter({ view, earlier: [] })
    .filter(
      (plot) => (hex ?? plot.hex) === plot.hex && (resource ?? plot.resource) === plot.resource,
    )
    .sort((a, b) => b.families - a.families);
}

/** “Into the forest”, if the side has a hex of that terrain. */
function hexOnTerrain({ line, view }: Clause): string | undefined {
  const tokens = tokenise(line);
  const named = tokens.flatMap((_, at) =>
    view
      .names(terrains)
      .matches(tokens, at)
      .map(({ value }) => value),
  );
  return view.own(hexes).find(({ terrain }) => named.some((each) => each === terrain))?.hex;
}

const isSource = ({ relations, groups }: Mark) =>
  relations.has('from') || relations.has('of') || groups.has('less');

/** “Move 300 from food in B1 to B4” is two orders: one plot loses what the other gains. */
function transfer(draft: Assignment, clause: Clause): Assignment | undefined {
  const { marks, view } = clause;
  const named = marks.filter(
    (mark) => !mark.inBrackets && (thingOf(mark, hexes.id) ?? thingOf(mark, RESOURCE)),
  );
  const amounts = marks.filter(
    ({ figure, groups, inBrackets }) =>
      !inBrackets && (figure?.kind === 'plain' || groups.has('all')),
  );
  const [amount, another] = amounts;
  const valueIn = (some: readonly Mark[], type: string) =>
    some.map((mark) => thingOf(mark, type)?.value as string | undefined).find(Boolean);
  // The second half starts where a hex or a resource is named again.
  const again = named.findIndex((mark, at) =>
    [hexes.id, RESOURCE].some(
      (type) => thingOf(mark, type) && valueIn(named.slice(0, at), type) !== undefined,
    ),
  );
  const [source, goal] = [named.slice(0, again), named.slice(again)];
  const isMove =
    goal.some(({ relations }) => relations.has('to')) &&
    (source.some(isSource) ||
      hasGroup(clause, 'move') ||
      hasGroup(clause, 'less') ||
      /[>→]/.test(goal[0]?.lead ?? ''));
  if (!amount || another || again < 0 || !isMove || hasGroup(clause, 'each')) return undefined;

  const either = (first: readonly Mark[], type: string) =>
    valueIn(first, type) ?? valueIn(named, type) ?? null;
  const said = {
    hex: either(source, hexes.id),
    resource: either(source, RESOURCE),
    families: null,
  } as Item;
  const [from] = likely(said, view);
  if (!from) return undefined;
  const to = {
    hex: either(goal, hexes.id),
    resource: either(goal, RESOURCE) ?? from.resource,
    families: null,
  } as Item;
  const now = familiesOn(from, clause) ?? 0;
  const size = amount.figure?.value ?? now;
  const moved = size < 1 ? Math.floor(now * size) : size;
  const unsure = [
    ...(valueIn(source, RESOURCE) && said.hex && amount.figure
      ? []
      : [doubts.inferred(assign.slots.resource)]),
    ...(moved > now ? [doubts.oddAmount({ typed: amount.text })] : []),
    ...named
      .filter(({ misspelt }) => misspelt)
      .map(({ text }) => doubts.unknownWords({ typed: text })),
  ];
  return {
    ...draft,
    items: [
      { hex: from.hex, resource: from.resource, families: Math.max(0, now - moved) },
      { ...to, families: (familiesOn(to, clause) ?? 0) + moved },
    ],
    used: new Set([...named, amount]),
    doubts: unsure,
    score: named.length * 2 + 3,
  };
}

const assigning = idiom(assign, {
  implied: ({ hex, resource, families }) => hex !== null && resource !== null && families !== null,
  removes: true,
  pin: ({ figure, inBrackets }) =>
    /times|kept|percent/.test(figure?.kind ?? '') || (figure?.from !== undefined && !inBrackets)
      ? 'families'
      : undefined,
  counts: (item, clause) => {
    const whole = clause.view.own(domains)[0]?.families ?? undefined;
    const atWork = addUp(plotsAfter(clause), ({ families }) => families);
    const [plot] = likely(item, clause.view);
    return {
      now: plot && familiesOn(plot, clause),
      whole,
      left: whole && Math.max(0, whole - atWork),
    };
  },
  guess: (slot, item, view) => {
    const plots = likely(item, view);
    if (slot === 'families') return [];
    return [...new Set(plots.map((plot) => (slot === 'hex' ? plot.hex : plot.resource)))];
  },
  revise(draft, clause) {
    const moved = transfer(draft, clause);
    if (moved) return [moved];
    const [item] = draft.items;
    if (draft.items.length > 1 && hasGroup(clause, 'move'))
      return [amended(draft, {}, { doubt: doubts.unevenList })];
    const isLess = hasGroup(clause, 'less');
    if (isLess && item?.resource === null && hasGroup(clause, 'all')) return [];
    // “Everyone off C2” empties the hex, whatever resource the rest of the list names.
    const resources = clause.marks.filter((mark) => thingOf(mark, RESOURCE)).length;
    if (isLess && draft.items.length > resources && draft.items.length > 1) {
      return [amended(draft, {}, { gain: -3, doubt: doubts.unevenList })];
    }
    const onTerrain = item?.hex === null ? hexOnTerrain(clause) : undefined;
    if (onTerrain)
      return [amended(draft, { hex: onTerrain }, { doubt: doubts.inferred(assign.slots.hex) })];
    const isOff =
      !isLess &&
      clause.marks.some(
        (mark) => draft.used.has(mark) && mark.relations.has('from') && !mark.figure,
      );
    if (isOff) return [amended(draft, {}, { doubt: doubts.severalMeanings })];
    // “Stop the goods in C1”.
    return isLess && item?.families === null && item.resource
      ? [amended(draft, { families: 0 }, { gain: 1 })]
      : [draft];
  },
});

const recalling = idiom(recall, {
  implied: (_, clause) => hasGroup(clause, 'less'),
  removes: true,
  ignores: ({ groups }) => groups.has('all'),
  revise(draft, clause) {
    if (clause.marks.some(({ figure, inBrackets }) => figure?.kind === 'plain' && !inBrackets))
      return [];
    if (draft.items[0]?.hex !== null) return [amended(draft, {}, { gain: 1 })];
    // With no hex it empties the whole domain, so it must say so, and name no hex anywhere.
    const before = fold(clause.line.slice(0, clause.marks[clause.marks.length - 1]?.end));
    const named =
      clause.view.own(hexes).find(({ hex }) => before.includes(fold(hex)))?.hex ??
      hexOnTerrain(clause);
    const doubt = doubts.inferred(recall.slots.hex);
    if (named) return [amended(draft, { hex: named }, { doubt })];
    const isAll =
      hasGroup(clause, 'all') &&
      !hasGroup(clause, 'from') &&
      !clause.marks.some(({ groups }) => groups.has('of') && groups.has('with'));
    return [isAll ? amended(draft, {}, { gain: 1 }) : amended(draft, {}, { doubt })];
  },
});

/** A figure beside a resource is its weight. */
const optimising = idiom(optimise, {
  ignores: ({ groups }) => groups.has('all'),
  revise(draft, { marks }) {
    const weights = marks.filter(
      (mark) =>
        mark.figure && mark.figure.value <= HEAVIEST && !mark.inBrackets && !draft.used.has(mark),
    );
    const weighted = RESOURCES.flatMap((resource) => {
      const named = marks.find((mark) => thingOf(mark, resource) && draft.used.has(mark));
      const weight = weights.find(({ chunk }) => chunk === named?.chunk);
      return weight?.figure ? [[resource, weight.figure.value] as const] : [];
    });
    const used = weights.filter(({ figure }) =>
      weighted.some(([, weight]) => weight === figure?.value),
    );
    return [
      amended(draft, Object.fromEntries(weighted), {
        marks: used,
        gain: used.length * 2,
        doubt: weighted.length > used.length ? doubts.unevenList : undefined,
      }),
    ];
  },
});

export const reading: Reading = {
  vocabulary: { en, ru, ko, fr },
  idioms: [assigning, recalling, optimising, giving.idiom],
};
