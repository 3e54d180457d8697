import { only } from '../audience';
import { effects } from '../common/effects';
import { parseEffect, targetsOf, writeEffect } from '../effects/notation';
import { changeBy } from '../effects/stocks';
import { Misread } from '../tables/kinds';
import { columnOf } from '../tables/table';
import { joined, say, term, words, type Text } from '../text/language';
import { glossary } from '../text/lexicon';
import { phrase } from '../text/phrase';
import { fold, type Token } from '../text/tokens';
import { stocksOf, type Turn } from '../turn/turn';
import type { World } from '../world';
import { order, reject, Rejection, type Args } from './order';
import { anyFigure, count, freeText, introduced, maybe, named } from './slots';

const RULE = 'gm/special';

const parts = {
  cost: term('cost', 'цена', '비용', 'coût', 'стоимость'),
  chance: term('chance', 'шанс', '확률', 'chance'),
  effect: term('effect', 'эффект', '효과', 'effet'),
  duration: term('duration', 'срок', '기간', 'durée', 'lasting'),
};
const partNames = glossary(parts);
const nextPart = (tokens: readonly Token[], at: number) =>
  partNames()
    .matches(tokens, at)
    .some(({ ending }) => !/[а-я]/.test(ending));

const cannotPay = phrase(
  'It costs {cost} {item}, and {side} has {held}.',
  'Нужно {cost} ({item}), а у стороны {side} есть {held}.',
  '{item} {cost:이/가} 필요하지만 {side}에게는 {held}뿐입니다.',
  'Il faut {cost} ({item}), et {side} a {held}.',
);
const brokenCost = phrase(
  'A cost in {item} must be a whole number.',
  'Цена ({item}) должна быть целым числом.',
  '{item} 비용은 정수여야 합니다.',
  'Le coût ({item}) doit être un nombre entier.',
);
const badChance = words(
  'Write the chance with a percent sign, such as 60%.',
  'Укажите шанс со знаком процента, например 60%.',
  '확률은 60%처럼 % 기호를 붙여 적으세요.',
  'Écrivez la chance avec le signe pour cent, par exemple 60 %.',
);
const badDuration = words(
  'The duration is one turn at least.',
  'Срок — не меньше одного хода.',
  '기간은 1턴 이상이어야 합니다.',
  'La durée est d’un tour au moins.',
);
const alreadyRuns = phrase(
  '“{name}” is already in effect. Give this one another name.',
  '«{name}» уже действует. Дайте новому другое название.',
  '“{name}” 효과가 이미 적용 중입니다. 다른 이름을 붙이세요.',
  '« {name} » est déjà en vigueur. Donnez un autre nom à celui-ci.',
);
const fails = phrase(
  '“{name}” fails.',
  '«{name}»: не удалось.',
  '“{name}”: 실패했습니다.',
  '« {name} » échoue.',
);
const succeeds = phrase(
  '“{name}” takes effect for {turns} {turns|turn|turns}: {effect}.',
  '«{name}» действует {turns} {turns|ход|хода|ходов}: {effect}.',
  '“{name}” 효과가 {turns}턴 동안 적용됩니다: {effect}.',
  '« {name} » agit pendant {turns} {turns|tour|tours} : {effect}.',
);
const isDone = phrase(
  '“{name}” succeeds.',
  '«{name}»: удалось.',
  '“{name}”: 성공했습니다.',
  '« {name} » réussit.',
);

export const TERMS = {
  cost: maybe(
    introduced(
      parts.cost,
      freeText(words('…', '…', '…', '…'), nextPart),
      words('money 500', 'деньги 500', '자금 500', 'argent 500'),
    ),
  ),
  chance: maybe(introduced(parts.chance, anyFigure(words('N%', 'N%', 'N%', 'N%')), () => '60%')),
  effect: introduced(
    parts.effect,
    freeText(words('…', '…', '…', '…'), nextPart),
    words('income +25%', 'доход +25%', '수입 +25%', 'revenu +25%'),
  ),
  duration: maybe(
    introduced(
      parts.duration,
      count(words('N', 'N', 'N', 'N'), { units: ['turn', 'ход', '턴', 'tour'] }),
      () => '3',
    ),
  ),
};

export const special = order({
  rule: RULE,
  verb: term('special', 'особое', '특별', 'spécial'),
  help: words(
    'Whatever a player invents: a cost, a chance, an effect and a duration in turns.',
    'Любая выдумка игрока: цена, шанс, эффект и срок в ходах.',
    '플레이어가 고안한 행동: 비용, 확률, 효과, 기간(턴).',
    'Tout ce qu’un joueur invente : un coût, une chance, un effet et une durée en tours.',
  ),
  example: words(
    'special SIDE Festival, cost money 500, chance 60%, effect income +25%, duration 3',
    'особое СТОРОНА Праздник, цена деньги 500, шанс 60%, эффект доход +25%, срок 3',
    '진영 축제, 비용 자금 500, 확률 60%, 효과 수입 +25%, 기간 3 특별',
    'spécial CAMP Fête, coût argent 500, chance 60%, effet revenu +25%, durée 3',
  ),
  slots: {
    side: named('side', words('SIDE', 'СТОРОНА', '진영', 'CAMP')),
    name: freeText(words('NAME', 'НАЗВАНИЕ', '이름', 'NOM'), nextPart),
    ...TERMS,
  },
  apply: enact,
});

/** A deed, priced. One with no effect only costs, and is left to the story. */
export interface Deed extends Omit<Args<typeof TERMS>, 'effect'> {
  readonly side: string;
  readonly name: string;
  readonly effect: string | null;
}

/** Its cost and its effect as changes, or what is wrong in its terms. */
export function changesOf(world: World, { side, chance, duration, ...typed }: Omit<Deed, 'name'>) {
  const rulebook = world.rulebookOf(side);
  if (!rulebook) throw new Error(`No side ${side}`);
  const { sides } = rulebook;
  const targets = targetsOf(rulebook);
  const stocks = Object.fromEntries(
    Object.entries(targets).filter(([id]) => stocksOf(sides).includes(id)),
  );
  const cost = parseEffect(typed.cost ?? '', stocks);
  const effect = parseEffect(typed.effect ?? '', targets);
  if (cost instanceof Misread || effect instanceof Misread) {
    const hints = [cost, effect].flatMap((each) =>
      each instanceof Misread ? (each.hint ?? []) : [],
    );
    return reject(joined(hints, ' '));
  }
  if (chance && !chance.percent) return reject(badChance);
  if (duration === 0) return reject(badDuration);
  return { sides, cost, effect: typed.effect === null ? undefined : writeEffect(effect, targets) };
}

export function enact(turn: Turn, deed: Deed): Text | Rejection {
  const { side, name, chance, duration } = deed;
  const changes = changesOf(turn, deed);
  if (changes instanceof Rejection) return changes;
  const { sides, cost, effect } = changes;
  const running = turn.where(effects, 'side', side).map((row) => fold(row.name));
  if (effect && running.includes(fold(name))) return reject(alreadyRuns({ name }));

  const row = turn.get(sides, side);
  for (const { target, ...price } of cost) {
    const due = changeBy(sides, row, target, { ...price, value: Math.abs(price.value) });
    const held = Number(row[target]);
    const { header: item, kind } = columnOf(sides, target);
    if (kind.looks === 'whole' && !due.equals(due.floor())) return reject(brokenCost({ item }));
    if (due.above(held)) return reject(cannotPay({ cost: due, item, side, held }));
    turn.add(sides, row, target, due.negated(), { rule: RULE, working: () => name });
  }

  const occasion = { rule: RULE, subject: [side, name], audience: only(side) };
  const turns = duration ?? 1;
  const works = !chance || turn.dice.chance(chance.value, occasion);
  if (works && effect)
    turn.insert(effects, { side, name, effect: say(effect, turn.language), turns });
  const success = effect ? succeeds({ name, turns, effect }) : isDone({ name });
  const outcome = works ? success : fails({ name });
  turn.tell(RULE, outcome, only(side));
  return outcome;
}
