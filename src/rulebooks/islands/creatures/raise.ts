import { order, phrase, reject, Rejection, say, slot, sum, term, words } from '../../../engine';
import { paying, pointsLeft } from '../shared/points';
import { notAfter, numberLabel, ownCreature } from '../shared/slots';
import { raiseCost, reach } from '../shared/sums';
import { creatures } from '../tables/creatures';
import { cap } from '../tables/house-rules';
import { STATS } from '../tables/stats';
import { creatureNamed, pastTheCap } from './create';

const rule = 'islands/raise';

export const TO = term('to', 'до', '목표', 'à', 'up to, jusqu’à');
const BY = term('by', 'на', '추가', 'de');
export const valueLabel = words('VALUE', 'ЗНАЧЕНИЕ', '값', 'VALEUR');
export const statLabel = words('STAT', 'ХАРАКТЕРИСТИКА', '능력치', 'CARACTÉRISTIQUE');

const raised = phrase(
  '{creature}: {stat} from {from} to {to}.',
  '{creature}: {stat} с {from} до {to}.',
  '{creature}: {stat} {from} → {to}.',
  '{creature} : {stat} de {from} à {to}.',
);
export const already = phrase(
  '{what} is already {from}. Name a higher value.',
  '{what} уже {from}. Назовите значение выше.',
  '{what:은/는} 이미 {from}입니다. 더 높은 값을 적으세요.',
  '{what} vaut déjà {from}. Donnez une valeur plus haute.',
);
export const notBoth = words(
  'Give either a value to reach or an amount, not both.',
  'Укажите либо итоговое значение, либо количество, но не оба.',
  '목표 값과 수량 중 하나만 적으세요.',
  'Donnez soit la valeur à atteindre, soit une quantité, pas les deux.',
);

const upTo = phrase('to {value}', 'до {value}', '{value}까지', 'à {value}');
const goal = notAfter(BY, slot.amount(valueLabel, { after: ['with', 'до', "jusqu'a", 'avec'] }));

export const raise = order({
  rule,
  verb: term('raise', 'повысить', '강화', 'augmenter', 'повышаю, поднять, 올리기, augmente'),
  help: words(
    'Raises a stat by one, to a value, by an amount, or as far as the rest of the points go. Each creature of the kind is paid for.',
    'Повышает характеристику на 1, до значения, на величину или на весь остаток ОД. Платят за каждое существо этого вида.',
    '능력치를 1만큼, 목표 값까지, 정한 만큼, 또는 남은 행동력만큼 올립니다. 같은 종류의 생물마다 값을 치릅니다.',
    'Augmente une caractéristique de 1, jusqu’à une valeur, d’un montant, ou avec le reste des points. On paie pour chaque créature de la sorte.',
  ),
  example: words(
    'raise Aria vitality to 18',
    'повысить Арии ЖС до 18',
    '아리아 생명력 18까지 강화',
    'augmenter Aria vitalité à 18',
  ),
  slots: {
    creature: ownCreature,
    stat: slot.keyword(STATS, statLabel),
    to: slot.maybe<number | 'all' | 'rest'>({
      ...goal,
      write: (value, language) => {
        const written = goal.write(value, language);
        if (typeof value !== 'number') return written;
        return say(upTo({ value: written }), language);
      },
    }),
    by: slot.maybe(slot.introduced(BY, slot.count(numberLabel), () => '2')),
  },
  apply(turn, { stat, ...args }, { side }) {
    const row = creatureNamed(turn, side, args.creature);
    if (row instanceof Rejection) return row;
    if (args.to !== null && args.by !== null) return reject(notBoth);
    const { creature, count, [stat]: from } = row;
    const most = turn.rule(cap);
    const to =
      typeof args.to === 'string'
        ? Math.max(from + 1, reach(from, pointsLeft(turn, side) / count, most))
        : (args.to ?? from + (args.by ?? 1));
    if (to > most) return reject(pastTheCap({ most }));
    if (to <= from) return reject(already({ what: STATS[stat], from }));

    const what = sum('{creature}, {stat} {from} → {to}', { creature, stat: STATS[stat], from, to });
    return paying(turn, side, { rule, what, count, each: raiseCost(from, to) }, () => {
      turn.add(creatures, row, stat, to - from, { rule, working: what });
      return raised({ creature, stat: STATS[stat], from, to });
    });
  },
});
