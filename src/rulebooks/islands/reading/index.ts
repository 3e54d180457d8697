/** How islands put their orders. */
import en from '../../../../locales/en/vocabulary/islands.json';
import fr from '../../../../locales/fr/vocabulary/islands.json';
import ko from '../../../../locales/ko/vocabulary/islands.json';
import ru from '../../../../locales/ru/vocabulary/islands.json';
import {
  amended,
  dictionaryForm,
  doubts,
  hasGroup,
  idiom,
  isHangul,
  sameOrder,
  thingOf,
} from '../../../engine';
import type { Clause, Draft, Idiom, Mark, Order, Reading } from '../../../engine';
import { done } from '../autopilot/done';
import { equip } from '../creatures/items';
import { raise } from '../creatures/raise';
import { train } from '../creatures/train';
import { fightMoves } from '../fight/orders';
import { send } from '../fight/send';
import { absorb, search } from '../island/asteroids';
import { attack } from '../island/attack';
import { giving } from '../island/gifts';
import { isCellName, move } from '../island/move';
import { isWeapon, skillKinds } from '../tables/content';
import { creatures, skills } from '../tables/creatures';
import { fighters } from '../tables/fights';
import { islands } from '../tables/islands';
import { COINING, counted, isStranger, namesToCoin, withNewcomer } from './new-names';

const raising = idiom(raise, {
  implied: ({ creature, stat }, clause) =>
    creature !== null &&
    stat !== null &&
    (hasGroup(clause, 'more') ||
      hasGroup(clause, 'rest') ||
      clause.marks.some(({ figure }) => figure?.sign === '+' || figure?.from !== undefined)),
  pin({ figure, relations, lead, inBrackets }, clause) {
    // “Two points of agility” is no price.
    if (figure?.unit?.groups.has('learning') && figure.value <= SMALL_STEP && !inBrackets)
      return 'by';
    if (
      figure?.kind !== 'plain' ||
      (inBrackets &&
        clause.marks.some((each) => each.figure?.kind === 'plain' && !each.inBrackets)) ||
      (inBrackets && figure.from === undefined && !figure.sign)
    )
      return undefined;
    if (figure.from !== undefined || /^(to|до|a)$/.test(lead)) return 'to';
    const isBy = figure.sign === '+' || relations.has('by') || lead === 'de';
    if (isBy) return 'by';
    return relations.has('for') ? undefined : 'to';
  },
  // A stat cannot be raised to less than it is, so such a figure is a step.
  revise(draft, clause) {
    const statOf = ({ creature, stat }: (typeof draft.items)[number]) =>
      (stat && clause.view.own(creatures).find((row) => row.creature === creature)?.[stat]) ?? 0;
    const items = draft.items.map((item) => {
      const { to } = item;
      return typeof to === 'number' && to <= Math.min(statOf(item), SMALL_STEP)
        ? { ...item, to: null, by: to }
        : item;
    });
    const named = withNewcomer<typeof raise.slots>('creature');
    // A small figure with no “to” may be a step even so, where the stat is not at nothing.
    const bare = [...draft.used].find(
      ({ figure, relations }) =>
        figure && figure.from === undefined && !relations.has('to') && !relations.has('at'),
    );
    const isVague = (item: (typeof items)[number]) =>
      typeof item.to === 'number' && item.to <= SMALL_STEP && statOf(item) > 0;
    if (!bare || !items.some(isVague)) return named({ ...draft, items }, clause);
    const steps = items.map((item) =>
      isVague(item) ? { ...item, to: null, by: Number(item.to) } : item,
    );
    const unsure = amended(draft, {}, { doubt: doubts.oddAmount({ typed: bare.text }) });
    return [steps, items].flatMap((each) => named({ ...unsure, items: each }, clause));
  },
  mistrusts: ({ creature }, typed) => isStranger(creature, typed),
});

const SMALL_STEP = 5;

const training = idiom(train, {
  implied: ({ champion, skill, points }) => champion !== null && skill !== null && points !== null,
  spends: 'points',
  pin({ figure, lead, ending, inBrackets }) {
    if (figure?.kind === 'level' || figure?.from !== undefined)
      return inBrackets ? undefined : 'to';
    if (figure?.kind === 'price' && figure.unit?.groups.has('learning')) return 'points';
    return figure?.kind === 'plain' && (/^(to|до|a)$/.test(lead) || ending.includes('까지'))
      ? 'to'
      : undefined;
  },
  counts: ({ champion }, { view }) => {
    const learning = view.own(creatures).find(({ creature }) => creature === champion)?.learning;
    return { whole: learning, left: learning };
  },
  guess: (slot, _, view) =>
    slot === 'champion'
      ? view.own(creatures).flatMap((row) => (row.champion ? [row.creature] : []))
      : [],
  revise(placed, clause) {
    // Points that are noted beside a level are its price.
    const items = placed.items.map((item) => (item.to === null ? item : { ...item, points: null }));
    const draft = { ...placed, items };
    const { champion, skill, to } = draft.items[0] ?? { champion: null, skill: null, to: null };
    // “Up one level” is not “up to level one”.
    const level =
      clause.view.own(skills).find((row) => row.creature === champion && row.skill === skill)
        ?.level ?? 0;
    const isStep = to !== null && to <= level;
    const stepped = isStep
      ? amended(draft, { to: level + to }, { doubt: doubts.oddAmount({ typed: to }) })
      : draft;
    return withNewcomer<typeof train.slots>('champion')(stepped, clause);
  },
  mistrusts: ({ champion }, typed) => isStranger(champion, typed),
});

/** In “We attack Skyhold, Grom leads the charge”, Grom is part of the attack. No fight has begun. */
function unlessAttacking<D extends Draft>(draft: D, { earlier }: Clause): D {
  if (!earlier.some(({ order }) => sameOrder(order, attack))) return draft;
  return { ...draft, doubts: [...draft.doubts, doubts.unlikely], score: draft.score - 4 };
}

/** “20 AP on searching” is twenty searches at the printed price. */
function countedByPrice<D extends Draft>(draft: D, { marks }: Clause): D {
  const spent = marks.find(({ figure }) => figure?.kind === 'price' && figure.value > 1);
  if (!spent?.figure || draft.items[0]?.count !== null) return draft;
  const doubt = doubts.oddAmount({ typed: spent.text });
  return { ...draft, ...amended<Order['slots']>(draft, { count: spent.figure.value }, { doubt }) };
}

/** “Absorb the asteroid” is one. With no count the order takes all. */
const absorbing = idiom(absorb, {
  pin: counted,
  ignores: (mark) => thingOf(mark, search.slots.resource.family) !== undefined,
  revise(placed, clause) {
    const draft = countedByPrice(placed, clause);
    const isCounted = draft.items.every(({ count }) => count !== null);
    if (isCounted || hasGroup(clause, 'it') || hasGroup(clause, 'asteroids')) return [draft];
    const items = draft.items.map((item) => ({ ...item, count: item.count ?? 1 }));
    // “The comets” may be all of them.
    const mayBePlural = [...draft.used].some(
      ({ things, text }) => things.length > 0 && dictionaryForm(text, clause.language) !== text,
    );
    if (!mayBePlural) return [{ ...draft, items }];
    const unsure = amended(draft, {}, { doubt: doubts.severalMeanings });
    return [{ ...unsure, items }, unsure];
  },
});

const moving = idiom(move, {
  coins: true,
  revise(draft, { marks }) {
    const cell = marks.find(({ text, figure }) => !figure && /\d/.test(text) && isCellName(text));
    if (cell)
      return [amended(draft, { cell: cell.text.toUpperCase() }, { marks: [cell], gain: 2 })];
    return draft.items[0]?.island ? [draft] : [];
  },
});

function isFighterOf({ view }: Clause, mark: Mark): boolean | undefined {
  const name = thingOf(mark, fighters.id)?.value;
  return name === undefined
    ? undefined
    : view.own(fighters).some(({ fighter }) => fighter === name);
}

/** The side's own fighter acts, unless it is named as the one acted on. */
const fighting = (order: Order): Idiom =>
  idiom(order, {
    pin(mark, clause) {
      const isOwn = isFighterOf(clause, mark);
      if (isOwn === undefined) return undefined;
      const first = clause.marks.find((each) => isFighterOf(clause, each));
      return isOwn && mark === first ? 'fighter' : 'target';
    },
    fits: ({ skill }, view) => {
      const school = view.all(skillKinds).find((row) => row.skill === skill)?.school;
      return !school || isWeapon(school) === /^(strike|shoot)$/.test(order.verb.en);
    },
    // Two bare names in a row are the documented syntax, in which the first acts.
    mistrusts: ({ fighter, target }, { view, line }) =>
      !view.own(fighters).some((row) => row.fighter === fighter) &&
      !(
        target &&
        (line.startsWith(order.verb.en) ||
          line.includes(`${fighter as string} ${target as string}`))
      ),
    revise(draft, clause) {
      const [doer] = clause.marks.filter((mark) => isFighterOf(clause, mark) !== undefined);
      const verb = clause.marks.find(({ cues }) => cues.some((cue) => cue.verb === order.verb.en));
      // “Grom hits Aria”, from Aria's island, tells what the enemy does.
      const isTheirs =
        doer &&
        !isFighterOf(clause, doer) &&
        !doer.lead &&
        (isHangul(doer.text)
          ? doer.relations.has('subject')
          : doer.exact && doer.start < (verb?.start ?? 0));
      return isTheirs ? [] : [unlessAttacking(draft, clause)];
    },
  });

export const reading: Reading = {
  vocabulary: { en, ru, ko, fr },
  things: namesToCoin,
  idioms: [
    ...COINING,
    raising,
    training,
    idiom(equip, {
      implied: ({ item, creature }, { marks }) =>
        item !== null && creature !== null && marks.some(({ relations }) => relations.has('to')),
      removes: true,
      revise: (draft, clause) =>
        hasGroup(clause, 'less')
          ? [amended(draft, { creature: null })]
          : withNewcomer<typeof equip.slots>('creature')(draft, clause),
      mistrusts: ({ item, creature }, typed) =>
        isStranger(item, typed) || isStranger(creature, typed),
    }),
    idiom(search, {
      pin: counted,
      ignores: ({ groups }) => groups.has('asteroids'),
      revise: (draft, clause) => [countedByPrice(draft, clause)],
    }),
    absorbing,
    moving,
    giving.idiom,
    idiom(attack, {
      revise: withNewcomer<typeof attack.slots>('leader'),
      mistrusts: ({ leader }, typed) => isStranger(leader, typed),
      guess: (_, __, view) =>
        view.all(islands).flatMap(({ island }) => (island === view.side ? [] : [island])),
    }),
    idiom(done, {
      ignores: ({ groups }) => groups.has('all') || groups.has('rest'),
      mistrusts: (_, { earlier }) => earlier.some(({ order }) => sameOrder(order, done)),
      revise: (draft, { earlier }) =>
        earlier.some(({ order }) => sameOrder(order, done)) ? [] : [draft],
    }),
    idiom(send, {
      pin: counted,
      implied: ({ creature }, clause) => creature !== null && hasGroup(clause, 'fight'),
      revise: (draft, clause) => [unlessAttacking(draft, clause)],
      mistrusts: ({ creature }, typed) => isStranger(creature, typed),
    }),
    ...fightMoves.map(fighting),
  ],
};
