import {
  ask,
  decision,
  decisions,
  fold,
  only,
  order,
  phrase,
  reject,
  Rejection,
  term,
  words,
} from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { paying } from '../shared/points';
import { anyTrait, grantee } from '../shared/slots';
import { priceKind, traitPrices } from '../tables/content';
import { creatures, traits, type Creature } from '../tables/creatures';
import { suggestedPrice } from '../tables/house-rules';
import { creatureNamed } from './create';

const rule = 'islands/traits';

const granted = phrase('{creature} gains the trait “{trait}”.');
const hasIt = phrase('{creature} already has the trait “{trait}”, or awaits its price.');
const sentUp = phrase(
  '“{trait}” is new, so the GM will price it. It is paid for and granted at the start of the turn after that.',
);
const whatPrice = phrase(
  'How many action points does the trait “{trait}” cost, for each creature?',
);
const notGranted = phrase('{creature} does not gain the trait “{trait}”. {reason}');

const priceOf = (turn: Turn, trait: string) =>
  turn.find(traitPrices, turn.names(traitPrices).named(trait)[0] ?? '');

export const pricing = decision({
  rule,
  answer: priceKind,
  unanswered: 'wait',
  settle(turn, { subject: trait, answer: price }) {
    if (!priceOf(turn, trait)) turn.insert(traitPrices, { trait, price });
  },
});

function buy(
  turn: Turn,
  { creature, island, count }: Creature,
  trait: string,
  price: number,
): Text | Rejection {
  return paying(turn, island, { rule, what: `${creature}, ${trait}`, count, each: price }, () => {
    turn.insert(traits, { creature, island, trait });
    return granted({ creature, trait });
  });
}

/** Whether the price came through Decisions or was typed into its tab. */
export function grantAwaitedTraits(turn: Turn): void {
  for (const row of turn.where(traits, 'awaited', true)) {
    const { creature, island } = row;
    const priced = priceOf(turn, row.trait);
    if (!priced) continue;
    turn.remove(traits, row);
    const { trait, price } = priced;
    if (turn.find(traits, creature, island, trait)) continue;
    const outcome = buy(turn, turn.get(creatures, creature, island), trait, price);
    turn.tell(
      rule,
      outcome instanceof Rejection
        ? notGranted({ creature, trait, reason: outcome.reason })
        : outcome,
      only(island),
    );
  }
  for (const row of turn.where(decisions, 'rule', rule))
    if (priceOf(turn, row.subject)) turn.remove(decisions, row);
}

export const grant = order({
  rule,
  verb: term('grant'),
  help: words('Grants a trait to each creature of a kind. A new trait waits for the GM’s price.'),
  example: words('grant Aria Wings'),
  slots: { creature: grantee, trait: anyTrait },
  apply(turn, args, { side }) {
    const row = creatureNamed(turn, side, args.creature);
    if (row instanceof Rejection) return row;
    const { creature } = row;
    const priced = priceOf(turn, args.trait);
    const trait = priced?.trait ?? args.trait;
    const isIt = (name: string) => fold(name) === fold(trait);
    if (
      turn
        .where(traits, 'island', side)
        .some((each) => each.creature === creature && isIt(each.trait))
    )
      return reject(hasIt({ creature, trait }));
    if (priced) return buy(turn, row, trait, priced.price);

    turn.insert(traits, { creature, island: side, trait, awaited: true });
    if (!turn.where(decisions, 'rule', rule).some(({ subject }) => isIt(subject))) {
      ask(turn, pricing, {
        subject: trait,
        side,
        question: whatPrice({ trait }),
        suggested: turn.rule(suggestedPrice),
      });
    }
    return sentUp({ trait });
  },
});
