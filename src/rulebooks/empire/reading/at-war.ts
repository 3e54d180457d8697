/** Units and armies, in a player's words. */
import { addUp, amended, doubts, hasGroup, idiom, thingOf } from '../../../engine';
import { inEveryLanguage, intent, lineOf } from '../../../engine';
import type { Idiom, Mark, View } from '../../../engine';
import { attach, detach } from '../forces/mages';
import { march } from '../forces/march';
import { muster, musterSeveral, reinforce } from '../forces/muster-orders';
import { disband, recruit } from '../forces/recruit';
import { resupply } from '../forces/supply-limit';
import { characters } from '../tables/characters';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { units } from '../tables/units';
import { isOwnRegion } from './at-home';
import { namesAnArmy } from './in-battle';

/** «Marché» is a market, whatever it is without its accent. */
const MARKET = /marché/i;

const isMage = (view: View, name: string | null) =>
  view.own(characters).some(({ character, mage }) => character === name && mage > 0);

/** Where an army stands goes without saying. */
export const isWhereItStands = (mark: Mark) =>
  thingOf(mark, regions.id) !== undefined && mark.relations.has('from');

const mustering = idiom(muster, {
  implied: ({ service, commander }) => service !== null && commander !== null,
  ignores: ({ groups, relations, things }) =>
    groups.has('all') || (relations.has('from') && things.length > 0),
  revise(draft) {
    const [first] = draft.items;
    if (!first) return [];
    // Units are also said to be “mustered” when they are recruited.
    if (first.count !== null && first.unit === null) return [];
    const isForce = first.service !== null || first.commander !== null;
    if (!isForce && first.unit)
      return [amended(draft, {}, { gain: -2.5, doubt: doubts.severalMeanings })];
    // “Let the masons gather at Redbridge” names no force at all.
    if (!isForce) return [amended(draft, {}, { doubt: doubts.severalMeanings })];
    const kinds = draft.items.flatMap(({ unit, count }) => (unit ? [{ unit, count }] : []));
    const all = <Name extends keyof typeof first>(name: Name) => [
      ...new Set(draft.items.flatMap((item) => item[name] ?? [])),
    ];
    if (all('region').length > 1 || all('commander').length > 1)
      return [amended(draft, {}, { gain: -2, doubt: doubts.unevenList })];
    if (kinds.length < 2) return [draft];
    const shared = (['service', 'region', 'commander', 'food', 'manpower'] as const).map(
      (name) => [name, all(name)[0] ?? null] as const,
    );
    const amounts = draft.items.flatMap(({ count, food, manpower }) => [count, food, manpower]);
    const isWhole = [...draft.used].every(
      ({ figure }) => !figure || amounts.includes(figure.value),
    );
    return [
      {
        order: musterSeveral,
        items: [{ ...Object.fromEntries(shared), units: kinds }],
        used: draft.used,
        doubts: draft.doubts.filter((doubt) => !isWhole || doubt !== doubts.unevenList),
        score: draft.score + 1,
      },
    ];
  },
});

export const AT_WAR: readonly Idiom[] = [
  idiom(recruit, {
    implied: ({ count, unit }) => count !== null && unit !== null,
    fits: ({ region }, view) => isOwnRegion(view, region),
    pin: ({ figure, inBrackets }) =>
      figure?.kind === 'times' && !inBrackets ? 'count' : undefined,
    counts: ({ unit }, { view }) => ({
      held: addUp(view.own(units), (row) => (row.unit === unit ? row.count : 0)),
    }),
  }),
  idiom(disband, {
    removes: true,
    implied: ({ unit }, clause) => unit !== null && hasGroup(clause, 'less'),
  }),
  mustering,
  // It is read as the plain muster, which then gathers its list.
  idiom(musterSeveral, { revise: () => [] }),
  idiom(reinforce, { ignores: ({ groups }) => groups.has('all') }),
  idiom(attach, {
    // “Attach Aldric to army 1” makes a commander of one who is no mage.
    revise: (draft, { view }) =>
      draft.items.every(({ mage, commander }) => isMage(view, mage) || isMage(view, commander))
        ? [amended(draft, {}, { gain: 1 })]
        : [],
    // An order form's own line is left for the rule to reject.
    mistrusts: (args, { view, line }) =>
      !isMage(view, args.mage) &&
      !isMage(view, args.commander) &&
      !Object.values(inEveryLanguage(lineOf(intent(attach, args)))).includes(line),
  }),
  idiom(detach, {
    removes: true,
    ignores: (mark) => thingOf(mark, march.slots.army.family) !== undefined,
    revise: (draft, { view }) =>
      draft.items.every(({ mage }) => isMage(view, mage)) ? [draft] : [],
  }),
  idiom(resupply, {
    ignores: ({ groups }) => groups.has('all'),
    counts: (_, { view }) => ({ whole: view.own(factions)[0]?.food }),
  }),
  idiom(march, {
    implied: (_, clause) =>
      namesAnArmy(clause) &&
      clause.marks.some((mark) => thingOf(mark, regions.id) && mark.relations.has('to')),
    pin: (mark) => (isWhereItStands(mark) ? 'nowhere' : undefined),
    ignores: isWhereItStands,
    revise: (draft, clause) => [
      namesAnArmy(clause) || (hasGroup(clause, 'marching') && !MARKET.test(clause.line))
        ? draft
        : amended(draft, {}, { doubt: doubts.inferred(march.slots.army) }),
    ],
    mistrusts: (_, { line }) => MARKET.test(line),
  }),
];
