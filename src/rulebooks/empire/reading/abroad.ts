/** Agents, treaties and plots, in a player's words. */
import {
  amended,
  doubts,
  hasGroup,
  idiom,
  isHangul,
  isHarmless,
  sameOrder,
  thingOf,
} from '../../../engine';
import type { Clause, Draft, Idiom, Mark, Order, View } from '../../../engine';
import { enquire, flatter } from '../diplomacy/courtesies';
import { sendDiplomat } from '../diplomacy/diplomats';
import { accept, decline, offer } from '../diplomacy/offers';
import { confirm, request } from '../diplomacy/requests';
import { renounce } from '../diplomacy/treaties';
import { hatchPlot } from '../espionage/plots';
import { sendSpy } from '../espionage/spies';
import { expel } from '../religion/expulsions';
import { sendMissionary } from '../religion/missionaries';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { wars } from '../tables/wars';
import { sendMerchant } from '../trade/postings';
import { declare } from '../war/declare';
import { acceptPeace, declinePeace, offerPeace } from '../war/peace-orders';

const others = (view: View) =>
  view.all(factions).flatMap(({ faction }) => (faction === view.side ? [] : [faction]));

const enemiesOf = (view: View) =>
  view
    .all(wars)
    .flatMap(({ attacker, defender }) =>
      attacker === view.side ? defender : defender === view.side ? attacker : [],
    );

/** In “Anatolin declares war!” Anatolin is not the enemy. Korean marks a subject by its ending. */
const isSubject = (name: string, line: string) =>
  line
    .split(/[.!?…] +/)
    .filter((sentence) => sentence.startsWith(name))
    .some((sentence) => !isHangul(name) || /^[이가은는] /.test(sentence.slice(name.length)));

const withAFaction = {
  guess: (slot: string, _: unknown, view: View) =>
    /^(other|host|faction|victim)$/.test(slot) ? others(view) : [],
  mistrusts: (
    args: Readonly<Record<string, unknown>>,
    { view, line }: Pick<Clause, 'view' | 'line'>,
  ) => args.other === view.side && isSubject(view.side, line),
  fits: ({ other }: Readonly<Record<string, unknown>>, view: View) => other !== view.side,
  // An envoy may carry any of these, and is then no order of his own.
  ignores: ({ cues }: Mark) => cues.some(({ verb }) => verb === sendDiplomat.verb.en),
};

/** An agent may be posted “at home”. */
const posting = (order: typeof sendSpy): Idiom =>
  idiom(order, {
    guess: withAFaction.guess,
    atHome: true,
    revise(draft, { marks, view }) {
      const home = marks.filter(({ groups }) => groups.has('home'));
      const isHome = home.length > 0 && (draft.items[0]?.host ?? view.side) === view.side;
      return [isHome ? amended(draft, { host: view.side }, { marks: home, gain: 2 }) : draft];
    },
  });

/** The words from one mark to the end of the clause, as free text. */
function wordsFrom(first: Mark | undefined, { marks, line }: Clause) {
  const rest = first
    ? marks.filter(({ start, inBrackets }) => start >= first.start && !inBrackets)
    : [];
  return { rest, text: line.slice(first?.start, rest[rest.length - 1]?.end) };
}

const plotting = idiom(hatchPlot, {
  ...withAFaction,
  implied: ({ kind, victim }) => kind !== null && victim !== null,
  ignores: ({ cues, groups }) =>
    groups.has('network') || cues.some(({ verb }) => verb === sendSpy.verb.en),
  revise(draft, clause) {
    const place = clause.marks.find((mark) => thingOf(mark, regions.id) && !mark.misspelt);
    const region = clause.view
      .all(regions)
      .find((row) => place && row.region === thingOf(place, regions.id)?.value);
    const victim = draft.items[0]?.victim ?? region?.faction ?? null;
    // What follows the victim is the target, in the player's own words.
    const last = Math.max(...[...draft.used].map(({ end }) => end));
    const isContent = (mark: Mark) =>
      mark.start >= last &&
      !mark.isSign &&
      !mark.figure &&
      mark.cues.length === 0 &&
      mark.groups.size < 2 &&
      !mark.groups.has('price') &&
      !mark.groups.has('network');
    const { rest, text } = wordsFrom(
      clause.marks.find(
        (mark) => isContent(mark) && (mark.groups.has('neutral') || !isHarmless(mark)),
      ),
      clause,
    );
    const isPlaceAlone = rest.every(
      (mark) =>
        mark === place || !isContent(mark) || (isHarmless(mark) && !mark.groups.has('neutral')),
    );
    if (place && region && isPlaceAlone) {
      // “The port of Goldhaven” may be a narrower target than the region.
      const part = clause.marks.find(
        (mark) =>
          mark.start >= last &&
          mark.end < place.start &&
          (mark.groups.has('neutral') || !isHarmless(mark)),
      );
      const doubt =
        part && place.relations.has('of') ? doubts.leftOver({ typed: part.text }) : undefined;
      return [
        amended(draft, { target: region.region, victim }, { marks: [place], gain: 2, doubt }),
      ];
    }
    return [
      rest.length
        ? amended(draft, { target: text, victim }, { marks: rest, doubt: doubts.ownWords })
        : draft,
    ];
  },
});

const requesting = idiom(request, {
  revise(draft, clause) {
    const first = clause.marks.find(
      (mark) =>
        !draft.used.has(mark) &&
        !isHarmless(mark) &&
        !mark.cues.some(({ verb }) => verb === request.verb.en),
    );
    const { rest, text } = wordsFrom(first, clause);
    const isAsked = clause.marks.some(({ cues }) =>
      cues.some(({ verb }) => verb === request.verb.en),
    );
    return first && isAsked
      ? [
          amended(
            draft,
            { wish: text },
            {
              marks: rest,
              doubt: doubts.ownWords,
              gain: rest.some(({ cues }) => cues.some(({ strength }) => strength === 'strong'))
                ? -3
                : -0.5,
            },
          ),
        ]
      : [];
  },
});

/** What is named after “pull back” or “break” is the opposite of an offer. */
function unlessWithdrawn<D extends Draft>(draft: D, clause: Clause): D[] {
  return hasGroup(clause, 'less') ? [] : [draft];
}

const answering = (order: Order) =>
  idiom(order, {
    ...withAFaction,
    removes: true,
    guess: (slot, args, view) =>
      slot === 'peace'
        ? enemiesOf(view).includes(args.other as string)
          ? ['peace']
          : []
        : others(view),
    ignores: ({ groups }) => groups.has('offer'),
    // With neither peace nor a treaty named, an answer to an enemy is likelier to be about peace.
    revise(draft, { view, earlier }) {
      // In “accept Ostrel's alliance and turn down Sarkesh's”, both are alliances.
      const treaty = earlier[earlier.length - 1]?.args.treaty ?? null;
      if (draft.items[0]?.treaty === null && treaty !== null)
        return [amended(draft, { treaty }, { doubt: doubts.inferred(offer.slots.treaty) })];
      const isOpen = ({ treaty: named, other }: Draft['items'][number]) =>
        named !== null || sameOrder(order, renounce) || !enemiesOf(view).includes(other as string);
      return [
        draft.items.every(isOpen)
          ? draft
          : amended(draft, {}, { gain: -1, doubt: doubts.severalMeanings }),
      ];
    },
  });

export const ABROAD: readonly Idiom[] = [
  ...[sendDiplomat, sendSpy, sendMissionary].map(posting),
  idiom(sendMerchant, {
    revise: (draft) =>
      draft.items.some(({ specialty, region }) => (specialty ?? region) === null) ? [] : [draft],
  }),
  idiom(expel, {
    guess: withAFaction.guess,
    removes: true,
    ignores: ({ cues }) => cues.some(({ verb }) => verb === sendMissionary.verb.en),
  }),
  idiom(offer, {
    ...withAFaction,
    implied: ({ treaty, other }) => treaty !== null && other !== null,
    revise: unlessWithdrawn,
  }),
  ...[accept, decline, acceptPeace, declinePeace, renounce, confirm].map(answering),
  idiom(enquire, {
    ...withAFaction,
    removes: true,
    guess: (slot, args, view) =>
      slot === 'topic'
        ? ['technology', 'ruler', 'stability']
        : withAFaction.guess(slot, args, view),
    // “Stability 1” is likelier an order to raise it than a topic.
    revise(draft, { marks }) {
      const topics = [...draft.used].filter(({ groups }) => groups.has('measure'));
      const stray = marks.find(
        (mark, at) =>
          mark.figure &&
          (draft.items[0]?.topic === null || topics.some((topic) => topic === marks[at - 1])),
      );
      return [amended(draft, {}, { doubt: stray && doubts.leftOver({ typed: stray.text }) })];
    },
  }),
  idiom(flatter, withAFaction),
  idiom(declare, withAFaction),
  idiom(offerPeace, {
    ...withAFaction,
    joins: ['taking', 'giving'],
    // An offer costs nothing, so a figure near it is one of its terms.
    revise(draft, clause) {
      const typed = /\d+/.exec(clause.line.slice(clause.marks[0]?.start))?.[0];
      const isUnplaced = draft.items.every(
        ({ demanding, paying }) => (demanding ?? paying) === null,
      );
      const doubt = typed && isUnplaced ? doubts.leftOver({ typed }) : undefined;
      return unlessWithdrawn(amended(draft, {}, { doubt }), clause);
    },
  }),
  requesting,
  plotting,
];
