import {
  joined,
  order,
  phrase,
  range,
  reject,
  Rejection,
  slot,
  term,
  words,
} from '../../../engine';
import { creatureNamed } from '../creatures/create';
import { paying } from '../shared/points';
import { COUNTING, numberLabel, ownCreature } from '../shared/slots';
import { mostFighters } from '../tables/fight-house-rules';
import { fighters } from '../tables/fights';
import { costs } from '../tables/house-rules';
import { rowsIn } from './corners';
import { atLiberty, enter } from './muster';
import * as texts from './texts';

const noFight = words('Your island is in no open fight.');
const tooMany = phrase('An island may send {most} into one fight.');
export const tooFewFree = phrase('{creature}: only {free} not in a fight already.');

export const send = order({
  rule: 'islands/fight',
  verb: term('send', { also: 'defend' }),
  help: words('Sends more creatures into the island’s fight, or its latest if it has several.'),
  example: words('send 2 Islander'),
  slots: { count: slot.maybe(slot.count(numberLabel, COUNTING)), creature: ownCreature },
  apply(turn, args, { side }) {
    const kind = creatureNamed(turn, side, args.creature);
    if (kind instanceof Rejection) return kind;
    const fight = Math.max(
      0,
      ...turn.where(fighters, 'island', side).flatMap((row) => (row.over ? [] : row.fight)),
    );
    const comrades = rowsIn(turn, fight).filter(({ island }) => island === side);
    const [count, most, free] = [args.count ?? 1, turn.rule(mostFighters), atLiberty(turn, kind)];
    if (comrades.length === 0) return reject(noFight);
    if (count > free)
      return reject(tooFewFree({ creature: kind.creature, free: Math.max(0, free) }));
    if (comrades.length + count > most) return reject(tooMany({ most }));
    return paying(
      turn,
      side,
      { rule: 'islands/costs', what: kind.creature, count, each: turn.rule(costs.defend) },
      () => {
        const names = joined(
          range(1, count).map(() => enter(turn, fight, kind, comrades[0]?.team).fighter),
        );
        const told = texts.joins({ names, island: side, fight });
        turn.tell('islands/fight', told, 'public');
        return told;
      },
    );
  },
});
