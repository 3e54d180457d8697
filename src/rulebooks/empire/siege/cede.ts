/** The order that gives up an occupied region. It changes hands in `war/cession.ts`. */
import { noteList, order, phrase, reject, Rejection, term, words } from '../../../engine';
import { ownRegion, regionSlot } from '../shared/slots';
import type { Region } from '../tables/regions';
import { SIEGE } from './fort';

export const ceded = phrase(
  '{region} passes to {to}.',
  'Регион {region} отходит державе {to}.',
  '{region:이/가} {to}에 할양되었습니다.',
  '{region} passe à {to}.',
);

const notOccupied = phrase(
  '{region} is not occupied. Other regions change hands in a peace.',
  'Регион {region} не оккупирован. Остальные регионы передаются по мирному договору.',
  '{region:은/는} 점령된 지역이 아닙니다. 그 밖의 지역은 강화로 넘깁니다.',
  '{region} n’est pas occupée. Les autres régions changent de mains par une paix.',
);

export const yielded = noteList<Region>();

export const cedeRegion = order({
  rule: SIEGE,
  verb: term('cede', 'уступить', '할양', 'céder', 'уступаю, cède'),
  help: words(
    'Gives an occupied region of yours to its occupier. The war goes on.',
    'Отдаёт ваш оккупированный регион оккупанту. Война продолжается.',
    '점령당한 지역을 점령 세력에 넘깁니다. 전쟁은 계속됩니다.',
    'Abandonne à l’occupant une de vos régions occupées. La guerre continue.',
  ),
  example: words('cede Stonehaven', 'уступить Камнеморск', '바위항 할양', 'céder Rocheport'),
  slots: { region: regionSlot() },
  apply(turn, args, { side }) {
    const region = ownRegion(turn, side, args.region);
    if (region instanceof Rejection) return region;
    const to = region.occupier;
    if (to === null || to === side) return reject(notOccupied(args));
    turn.note(yielded, region);
    return ceded({ ...args, to });
  },
});
