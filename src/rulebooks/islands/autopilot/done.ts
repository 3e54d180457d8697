import { order, term, words, type Intent, type World } from '../../../engine';
import { islands } from '../tables/islands';

export const done = order({
  rule: 'islands/turn',
  verb: term('done', 'готово', '완료', 'terminé', 'конец хода, 턴 종료, fini'),
  help: words(
    'Says that you have no more to order this turn, whatever points are left.',
    'Сообщает, что приказов в этот ход больше не будет, сколько бы ОД ни осталось.',
    '행동력이 남았더라도 이번 턴의 명령이 끝났음을 알립니다.',
    'Annonce que vous n’avez plus d’ordres ce tour-ci, quels que soient les points restants.',
  ),
  example: words('done', 'готово', '완료', 'terminé'),
  slots: {},
  apply: () =>
    words(
      'The turn need not wait for you.',
      'Ход может вас не ждать.',
      '턴이 당신을 기다리지 않습니다.',
      'Le tour n’a plus à vous attendre.',
    ),
});

export function isDone(world: World, side: string, given: readonly Intent[]): boolean {
  return world.get(islands, side).points === 0 || given.some((each) => each.order === done);
}
