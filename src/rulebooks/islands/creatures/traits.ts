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

const granted = phrase(
  '{creature} gains the trait “{trait}”.',
  '{creature} получает свойство «{trait}».',
  '{creature:이/가} “{trait}” 특성을 얻습니다.',
  '{creature} reçoit le trait « {trait} ».',
);
const hasIt = phrase(
  '{creature} already has the trait “{trait}”, or awaits its price.',
  '{creature}: свойство «{trait}» уже есть или ждёт цены.',
  '{creature:은/는} 이미 “{trait}” 특성이 있거나 가격을 기다리고 있습니다.',
  '{creature} a déjà le trait « {trait} », ou en attend le prix.',
);
const sentUp = phrase(
  '“{trait}” is new, so the GM will price it. It is paid for and granted at the start of the turn after that.',
  '«{trait}» — новое свойство, цену назначит ведущий. Оно будет оплачено и даровано в начале следующего за этим хода.',
  '“{trait}”: 새 특성이라 GM이 가격을 정합니다. 그다음 턴이 시작될 때 값을 치르고 부여됩니다.',
  '« {trait} » est nouveau : le MJ va en fixer le prix. Il sera payé et accordé au début du tour d’après.',
);
const whatPrice = phrase(
  'How many action points does the trait “{trait}” cost, for each creature?',
  'Сколько ОД стоит свойство «{trait}» для одного существа?',
  '“{trait}” 특성은 생물 하나당 행동력이 얼마입니까?',
  'Combien de points d’action coûte le trait « {trait} », par créature ?',
);
const notGranted = phrase(
  '{creature} does not gain the trait “{trait}”. {reason}',
  '{creature} не получает свойство «{trait}». {reason}',
  '{creature:은/는} “{trait}” 특성을 얻지 못합니다. {reason}',
  '{creature} ne reçoit pas le trait « {trait} ». {reason}',
);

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
  verb: term('grant', 'даровать', '부여', 'accorder', 'дарую, наделить, accorde'),
  help: words(
    'Grants a trait to each creature of a kind. A new trait waits for the GM’s price.',
    'Дарует свойство всем существам вида. Новое свойство ждёт цены от ведущего.',
    '한 종류의 생물 모두에게 특성을 부여합니다. 새 특성은 GM이 가격을 정할 때까지 기다립니다.',
    'Accorde un trait à chaque créature d’une sorte. Un nouveau trait attend le prix du MJ.',
  ),
  example: words(
    'grant Aria Wings',
    'даровать Арии крылья',
    '아리아에게 날개 부여',
    'accorder Ailes à Aria',
  ),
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
