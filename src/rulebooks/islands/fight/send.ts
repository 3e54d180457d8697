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

const noFight = words(
  'Your island is in no open fight.',
  'Ваш остров сейчас не сражается.',
  '당신의 섬은 결투 중이 아닙니다.',
  'Votre île n’est dans aucun combat.',
);
const tooMany = phrase(
  'An island may send {most} into one fight.',
  'Остров может выставить в один бой не больше {most}.',
  '한 결투에 섬마다 {most}까지 내보낼 수 있습니다.',
  'Une île peut en envoyer {most} dans un combat.',
);
export const tooFewFree = phrase(
  '{creature}: only {free} not in a fight already.',
  '{creature}: не занято в боях — {free}.',
  '{creature}: 결투 중이 아닌 수는 {free}뿐입니다.',
  '{creature} : seulement {free} hors des combats.',
);

export const send = order({
  rule: 'islands/fight',
  verb: term('send', 'выставить', '투입', 'envoyer', 'defend, выставляю, защищать, envoie'),
  help: words(
    'Sends more creatures into the island’s fight, or its latest if it has several.',
    'Выставляет ещё существ в бой острова, а если их несколько — в последний.',
    '섬의 결투에 생물을 더 내보냅니다. 결투가 여럿이면 가장 나중 것입니다.',
    'Envoie d’autres créatures au combat de l’île, ou au dernier si elle en a plusieurs.',
  ),
  example: words(
    'send 2 Islander',
    'выставить 2 Островитянин',
    '섬사람 2명 투입',
    'envoyer 2 Insulaires',
  ),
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
