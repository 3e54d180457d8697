/** Regions, learning, the court and the agenda, in a player's words. */
import { amended, doubts, hasGroup, idiom, namesIn, thingOf } from '../../../engine';
import type { Clause, Draft, Idiom, Mark, NamedThing, Order, View } from '../../../engine';
import { appoint } from '../characters/appoint';
import { court } from '../characters/conception';
import { growMage } from '../characters/grow-mage';
import { growPower } from '../characters/grow-power';
import { growSkill } from '../characters/grow-skill';
import { growTactic } from '../characters/grow-tactic';
import { pacifyColony } from '../colonies/control';
import { build, buildAnywhere, demolish, demolishAnywhere } from '../economy/build';
import { expand } from '../economy/capacity';
import { develop } from '../economy/develop';
import { pacify } from '../economy/pacify';
import { stabilise } from '../economy/stabilise';
import { curb } from '../estates/curb';
import { choose, nameOfOption, optionsNamed } from '../events/agenda';
import { agenda } from '../events/agenda-table';
import { adoptIdea } from '../learning/ideas';
import { research } from '../learning/research';
import { buildingKinds, buildings } from '../tables/buildings';
import { factions } from '../tables/factions';
import { ideas } from '../tables/ideas';
import { regions } from '../tables/regions';
import { raiseMercantilism } from '../trade/mercantilism';

const ITEM = 'agenda item';

/** The options on the side's agenda, and each idea as a name for its group. */
export function thingsAtHome(view: View): NamedThing[] {
  const options = view.own(agenda);
  const groupOf = (idea: unknown) =>
    view.all(ideas).find((row) => row.idea === idea)?.group ?? null;
  return [
    ...options.flatMap((row) => [
      {
        type: choose.slots.option.family,
        value: nameOfOption(row, options),
        spellings: [row.option],
      },
      { type: ITEM, value: row.item, spellings: [row.item] },
    ]),
    ...namesIn(view.names(ideas), adoptIdea.slots.group.family).map((idea) => ({
      ...idea,
      value: groupOf(idea.value),
      onlyWhole: true as const,
    })),
  ];
}

export const isOwnRegion = (view: View, region: string | null) =>
  region === null || view.own(regions).some((row) => row.region === region);

const ownRegions = (view: View) => view.own(regions).map(({ region }) => region);

const standing = (view: View, { region, building }: { region: unknown; building: unknown }) =>
  view.all(buildings).some((row) => row.region === region && row.building === building);

const inARegion = {
  fits: (args: { readonly region: string | null }, view: View) => isOwnRegion(view, args.region),
  guess: (slot: string, _: unknown, view: View) => (slot === 'region' ? ownRegions(view) : []),
};

const isUntied = ({ building }: { readonly building: string | null }, view: View) =>
  view.all(buildingKinds).some((kind) => kind.building === building && !kind.tied);

/** “There” and “in the capital” are places, though they are no region's name. */
const speaksOfAPlace = ({ groups, relations, cues, text }: Mark) =>
  groups.has('it') ||
  groups.has('each') ||
  (cues.length === 0 &&
    !groups.has('turn') &&
    !groups.has('now') &&
    (/에서?$/.test(text) || (['at', 'to', 'from'] as const).some((each) => relations.has(each))));

const anywhere = {
  omits: regions.id,
  revise: (draft: Draft<typeof buildAnywhere.slots>, { marks, view }: Clause) =>
    draft.items.every((item) => isUntied(item, view)) &&
    !marks.some((mark) => !mark.inBrackets && !mark.figure && speaksOfAPlace(mark))
      ? [draft]
      : [],
};

/** “Stability” alone may be a line of the status sheet. It is an order with a verb, or a `+1`. */
function ifRaised<D extends Draft>(draft: D, clause: Clause): D[] {
  const isRaised = clause.marks.some(
    ({ groups, figure, cues, ending }) =>
      groups.has('doing') ||
      groups.has('more') ||
      figure?.sign === '+' ||
      figure?.from !== undefined ||
      figure?.kind === 'price' ||
      (cues.length > 0 && (!groups.has('measure') || ending !== '')),
  );
  return [isRaised ? draft : { ...draft, doubts: [...draft.doubts, doubts.noVerb] }];
}

const stepping = (order: Order) => idiom(order, { steps: true, revise: ifRaised });

/** “From 50 to 60” after a control says what the player hopes for. */
const isHope = ({ figure }: Mark) => figure?.from !== undefined || figure?.kind === 'percent';

const growing = (order: Order): Idiom =>
  idiom(order, {
    implied: (args) => Object.values(args).every((value) => value !== null),
    steps: true,
    ignores: ({ figure }) => figure?.from !== undefined,
    revise: ifRaised,
  });

const choosing = idiom(choose, {
  implied: ({ option }) => option !== null,
  ignores: (mark) => thingOf(mark, ITEM) !== undefined,
  // “Choose wisely” is talk. A name that is no option is left for the rule to reject.
  mistrusts: ({ option }, { view }) =>
    !/^\p{Lu}/u.test(option) && optionsNamed(option, view.own(agenda)).length === 0,
  guess: (_, __, view) => view.own(agenda).map((row, ___, all) => nameOfOption(row, all)),
  revise(draft, { marks }) {
    const doubt = draft.items.length > 1 ? doubts.severalMeanings : undefined;
    const isAbout = marks.some((mark) => thingOf(mark, ITEM));
    return [
      amended(draft, {}, { doubt, gain: (draft.items[0]?.option ? 1.2 : 0) + Number(isAbout) }),
    ];
  },
});

const adopting = idiom(adoptIdea, {
  // An idea's place in its group goes without saying.
  ignores: ({ figure }) => figure !== undefined && figure.value < 10,
  pin({ figure, inBrackets, chunk }, { marks }) {
    const isCurrency = (mark: Mark) => thingOf(mark, adoptIdea.slots.currency.family) !== undefined;
    const isPaid = figure?.unit
      ? isCurrency(figure.unit)
      : marks.some(
          (mark) =>
            mark.chunk === chunk &&
            isCurrency(mark) &&
            !marks.some((other) => other.figure?.unit === mark),
        );
    if (!figure) return undefined;
    return !inBrackets && isPaid ? 'amount' : 'nowhere';
  },
  revise(draft, { marks, view }) {
    const [item] = draft.items;
    // “Prosperity” with no figure is a noted price, or else all that there is of it.
    if (item?.currency && item.amount === null) {
      if (marks.some(({ figure }) => figure)) return [];
      const amount = view.own(factions)[0]?.prosperity ?? 0;
      return [amended(draft, { amount }, { doubt: doubts.inferred(adoptIdea.slots.amount) })];
    }
    return item?.amount !== null && !item?.currency ? [] : [draft];
  },
});

export const AT_HOME: readonly Idiom[] = [
  idiom(build, {
    ...inARegion,
    implied: ({ building, region }) => building !== null && region !== null,
    fits: (args, view) => isOwnRegion(view, args.region) && !standing(view, args),
  }),
  idiom(demolish, {
    removes: true,
    guess: (slot, { building }, view) =>
      slot === 'region'
        ? ownRegions(view).filter((region) => standing(view, { region, building }))
        : [],
  }),
  idiom(buildAnywhere, anywhere),
  idiom(demolishAnywhere, { ...anywhere, removes: true }),
  idiom(develop, {
    ...inARegion,
    implied: ({ development, region }) => development !== null && region !== null,
    guess: (slot, _, view) =>
      slot === 'region' ? ownRegions(view) : ['wealth', 'vitality', 'culture'],
    steps: true,
  }),
  idiom(expand, { ...inARegion, steps: true }),
  idiom(pacify, { ...inARegion, ignores: isHope, revise: ifRaised }),
  idiom(pacifyColony, {
    ignores: isHope,
    revise: (draft, { view }) =>
      view
        .all(regions)
        .some(({ region, kind }) => region === draft.items[0]?.region && kind !== 'land')
        ? [draft]
        : [],
  }),
  stepping(stabilise),
  stepping(raiseMercantilism),
  ...Object.values(research).map((order) => idiom(order, { steps: true, revise: ifRaised })),
  adopting,
  idiom(appoint, { implied: ({ character, office }) => character !== null && office !== null }),
  // Of a couple, the one who is named first proposes.
  idiom(court, {
    revise: (draft) =>
      draft.items.length > 1 ? [{ ...draft, items: draft.items.slice(0, 1) }] : [draft],
  }),
  ...[growSkill, growPower, growMage, growTactic].map(growing),
  idiom(curb, {
    implied: (_, clause) => hasGroup(clause, 'less'),
    removes: true,
    revise: (draft, clause) => (hasGroup(clause, 'more') ? [] : [draft]),
  }),
  choosing,
];
