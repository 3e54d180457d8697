import { between, clamp, diceKind, houseRule, order, percent } from '../../../engine';
import { Rejection, whole, words } from '../../../engine';
import { STATS } from '../tables/characters';
import { priceRule } from '../tables/prices';
import { about, happens } from './luck';
import { characterSlot, ownCharacter } from './slots';
import { alias, atCap, inVain, payToTry, raise, subjectSlot, train } from './training';

const rule = 'empire/grow-power';
const CAP = 100;

export const POWER_RULES = {
  price: priceRule(
    `${rule}.price`,
    { prosperity: 100 },
    'rulebook',
    words(
      'The price of a try at more martial or magic.',
      'Цена попытки поднять доблесть или магию.',
      '무력이나 마력 성장을 한 번 시도하는 비용.',
      'Le prix d’un essai pour gagner en prouesse ou en magie.',
    ),
  ),
  gain: houseRule({
    id: `${rule}.gain`,
    kind: diceKind(),
    default: between(0, 5),
    source: 'rulebook',
    meaning: words(
      'What training adds to martial or magic.',
      'Сколько обучение прибавляет к доблести или магии.',
      '무력이나 마력이 한 번에 오르는 양.',
      'Ce que la formation ajoute à la prouesse ou à la magie.',
    ),
  }),
  hardFrom: houseRule({
    id: `${rule}.hard-from`,
    kind: whole({ least: 1 }),
    default: 70,
    source: 'rulebook',
    meaning: words(
      'From this martial or magic, training must first pass a roll.',
      'С этого значения доблести или магии обучение требует успешного броска.',
      '무력이나 마력이 이 값 이상이면 먼저 성공 판정을 통과해야 합니다.',
      'À partir de cette prouesse ou magie, la formation doit d’abord réussir un jet.',
    ),
  }),
  chance: houseRule({
    id: `${rule}.chance`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.5,
    source: 'rulebook',
    meaning: words(
      'The chance of passing that roll, for high martial or magic.',
      'Шанс успеха этого броска при высокой доблести или магии.',
      '무력이나 마력이 높을 때 그 판정의 성공률.',
      'La chance de réussir ce jet, quand la prouesse ou la magie est haute.',
    ),
  }),
};

const POWERS = {
  martial: alias(STATS.martial, 'доблести'),
  magic: alias(STATS.magic, 'магии'),
};

export const growPower = order({
  rule,
  verb: train,
  help: words(
    'Adds a roll to martial or magic, up to 100. It is paid, win or lose.',
    'Прибавляет бросок к доблести или магии, до 100. Оплачивается при любом исходе.',
    '무력이나 마력을 굴린 값만큼 올립니다(최대 100). 실패해도 비용을 냅니다.',
    'Ajoute un jet à la prouesse ou à la magie, jusqu’à 100. L’essai se paie, réussi ou non.',
  ),
  example: words(
    'train Aldric martial',
    'обучить Альдрик доблесть',
    '알드릭 무력 육성',
    'former Aldric prouesse',
  ),
  slots: { character: characterSlot(), power: subjectSlot(POWERS) },
  apply(turn, { character, power }, { side }) {
    const pupil = ownCharacter(turn, side, character);
    if (pupil instanceof Rejection) return pupil;
    if (pupil[power] >= CAP) return atCap(pupil, STATS[power], CAP);
    const unpaid = payToTry(turn, pupil, turn.rule(POWER_RULES.price), rule, STATS[power]);
    if (unpaid) return unpaid;

    const isHard = pupil[power] >= turn.rule(POWER_RULES.hardFrom);
    const chance = isHard ? turn.rule(POWER_RULES.chance) : 1;
    if (!happens(turn, chance, about(turn, pupil, rule, power))) {
      return inVain(pupil, STATS[power], chance);
    }
    const { total } = turn.dice.roll(
      turn.rule(POWER_RULES.gain),
      about(turn, pupil, rule, power, 'gain'),
    );
    return raise(turn, pupil, power, clamp(total, 0, CAP - pupil[power]), rule);
  },
});
