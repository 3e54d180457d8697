/** How patrons put their orders. */
import en from '../../../locales/en/vocabulary/diaspora.json';
import fr from '../../../locales/fr/vocabulary/diaspora.json';
import ko from '../../../locales/ko/vocabulary/diaspora.json';
import ru from '../../../locales/ru/vocabulary/diaspora.json';
import {
  addUp,
  amended,
  doubts,
  hasGroup,
  idiom,
  isHangul,
  sameOrder,
  thingOf,
} from '../../engine';
import type { Clause, Mark, Reading, View } from '../../engine';
import { giving } from './gifts';
import { invest } from './invest';
import { diasporas, influence, patrons } from './tables';
import { vote } from './vote';

const isRace = (mark: Mark) => thingOf(mark, diasporas.id) !== undefined;
const isStance = (mark: Mark, stance: string) => mark.things.some(({ value }) => value === stance);

/** The races in which the side has a share, the largest first. */
function held(view: View): string[] {
  return [...view.own(influence)].sort((a, b) => b.share - a.share).map(({ race }) => race);
}

/** Patrons count in thousands, and may not say so. */
const isTiny = (amount: unknown) => typeof amount === 'number' && amount > 0 && amount < 100;

/** In “Elves 20, Dwarves 15, Hobbits 5 thousand”, the last word serves all three. */
const lacksThousands = (amount: unknown, line: string) =>
  isTiny(amount) && /\d.*[,;].*\d ?(k\b|к(?![а-я])|тыс|thousand|mille|천)/i.test(line);

const investing = idiom(invest, {
  implied: ({ race, amount }) => race !== null && amount !== null,
  spends: 'amount',
  mistrusts: ({ amount }, { line }) => lacksThousands(amount, line),
  revise(draft, clause) {
    const [item] = draft.items;
    if (item?.race === null && hasGroup(clause, 'each') && hasGroup(clause, 'races')) {
      return [
        {
          ...draft,
          items: clause.view.all(diasporas).map(({ race }) => ({ ...item, race })),
          score: draft.score + 3,
        },
      ];
    }
    const tiny = draft.items.find(({ amount }) => isTiny(amount));
    if (!tiny) return [draft];
    const items = draft.items.map((each) =>
      isTiny(each.amount) ? { ...each, amount: Number(each.amount) * 1000 } : each,
    );
    const unsure = amended(draft, {}, { doubt: doubts.oddAmount({ typed: Number(tiny.amount) }) });
    return [{ ...unsure, items }, unsure];
  },
  guess: (slot, _, view) => (slot === 'race' ? held(view) : []),
  counts: (_, { view, earlier }) => {
    const whole = view.own(patrons)[0]?.money ?? 0;
    const amounts = earlier.flatMap(({ order, args }) =>
      sameOrder(order, invest) ? [args.amount] : [],
    );
    const spent = addUp(amounts, (amount) => (typeof amount === 'number' ? amount : whole));
    return { whole, left: Math.max(0, whole - spent) };
  },
});

/** The target is the race that the word for war leads to. The voters are the other one. */
function roleOf(mark: Mark, { marks }: Clause): 'race' | 'target' | undefined {
  const war = marks.find((each) => isStance(each, 'attack'));
  if (!isRace(mark)) return undefined;
  if (!war) return marks.some((each) => isStance(each, 'peace')) ? 'race' : undefined;
  const races = marks.filter(isRace);
  const isVoter = (race: Mark) => marks[marks.indexOf(race) - 1]?.groups.has('among') ?? false;
  const pointsAt = (race: Mark) => {
    if (isVoter(race) || race.relations.has('subject') || race.groups.has('among')) return false;
    if (race.relations.has('against') || race.relations.has('with')) return true;
    if (isHangul(race.text))
      return (
        race === races.filter(({ start }) => start < war.start).pop() && !race.relations.has('of')
      );
    return (
      race.start > war.start &&
      !marks.some((each) => each.groups.has('among') && each.folded === race.lead)
    );
  };
  const targets = races.filter(pointsAt);
  // “Set the Goblins on the Elves” and “Orcs -> Goblins (war)” name the voters first.
  if (targets.length !== 1 && races.length === 2) return mark === races[0] ? 'race' : 'target';
  return targets.includes(mark) ? 'target' : 'race';
}

const voting = idiom(vote, {
  implied: ({ race, stance }) => race !== null && stance !== null,
  pin: roleOf,
  mistrusts: ({ stance, target }, { line }) =>
    stance === 'peace' && target !== null && /,| (and|et|и) /.test(line),
  ignores: ({ figure, groups }) => figure?.kind === 'percent' || groups.has('all'),
  guess: (slot, { target }, view) =>
    slot === 'race' ? held(view).filter((race) => race !== target) : [],
  revise(draft, clause) {
    // A vote costs nothing, so a sum of money beside it belongs to an investment.
    if (clause.marks.some(({ figure, inBrackets }) => figure?.kind === 'price' && !inBrackets))
      return [];
    const opposed = clause.marks.find(
      (mark) => mark.relations.has('against') && draft.used.has(mark) && !isRace(mark),
    );
    const opposes = clause.marks.filter(({ groups }) => groups.has('opposes'));
    const { stance, target } = draft.items[0] ?? { stance: null, target: null };
    if (opposed || hasGroup(clause, 'opposes')) {
      const doubt = stance === 'peace' ? doubts.severalMeanings : undefined;
      return [amended(draft, { stance: 'peace', target: null }, { marks: opposes, doubt })];
    }
    const [voters, victims] = clause.marks
      .filter(isRace)
      .map((mark) => thingOf(mark, diasporas.id)?.name);
    if (
      stance === null &&
      target !== null &&
      voters &&
      victims &&
      !clause.marks.some(({ figure }) => figure)
    ) {
      const isAimed = clause.marks.some(
        ({ lead, relations }) => /[>→]/.test(lead) || relations.has('against'),
      );
      return [
        amended(
          draft,
          { stance: 'attack' },
          { gain: isAimed ? 1 : -1, doubt: isAimed ? undefined : doubts.noVerb },
        ),
      ];
    }
    if (stance === null && clause.earlier.some(({ order }) => sameOrder(order, vote))) return [];
    // In `vote attack Orcs Goblins`, either race could be the attacker.
    const war = clause.marks.findIndex((mark) => isStance(mark, 'attack'));
    const named = clause.marks.slice(war + 1, war + 3).filter(isRace);
    if (war >= 0 && named.length === 2 && named[0]?.chunk === named[1]?.chunk)
      return [amended(draft, {}, { doubt: doubts.severalMeanings })];
    const isOdd = draft.items.some((item) => (item.stance === 'attack') !== (item.target !== null));
    if (!isOdd || stance === null) return [draft];
    if (target !== null) return [];
    return clause.view
      .all(diasporas)
      .filter(({ race }) => race !== draft.items[0]?.race)
      .slice(0, 3)
      .map(({ race }) =>
        amended(draft, { target: race }, { gain: -2, doubt: doubts.inferred(vote.slots.target) }),
      );
  },
});

export const reading: Reading = {
  vocabulary: { en, ru, ko, fr },
  idioms: [investing, voting, giving.idiom],
};
