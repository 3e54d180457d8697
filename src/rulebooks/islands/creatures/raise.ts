import { order, phrase, reject, Rejection, say, slot, sum, term, words } from '../../../engine';
import { paying, pointsLeft } from '../shared/points';
import { notAfter, numberLabel, ownCreature } from '../shared/slots';
import { raiseCost, reach } from '../shared/sums';
import { creatures } from '../tables/creatures';
import { cap } from '../tables/house-rules';
import { STATS } from '../tables/stats';
import { creatureNamed, pastTheCap } from './create';

const rule = 'islands/raise';

export const TO = term('to', { also: 'up to' });
const BY = term('by');
export const valueLabel = words('VALUE');
export const statLabel = words('STAT');

const raised = phrase('{creature}: {stat} from {from} to {to}.');
export const already = phrase('{what} is already {from}. Name a higher value.');
export const notBoth = words('Give either a value to reach or an amount, not both.');

const upTo = phrase('to {value}');
const goal = notAfter(BY, slot.amount(valueLabel, { after: ['with', 'до', "jusqu'a", 'avec'] }));

export const raise = order({
  rule,
  verb: term('raise'),
  help: words(
    'Raises a stat by one, to a value, by an amount, or as far as the rest of the points go. Each creature of the kind is paid for.',
  ),
  example: words('raise Aria vitality to 18'),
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
