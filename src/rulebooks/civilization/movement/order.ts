import { noteList, order, phrase, reject, Rejection, slot, term, words } from '../../../engine';
import type { Given, Turn } from '../../../engine';
import { pick } from '../army/army';
import { hasDeclared } from '../diplomacy/diplomacy';
import { realmOf } from '../shared/realm';
import { armSlot, offMap, originSlot, pathSlot, soldiersSlot } from '../shared/slots';
import { engaged } from '../shared/soldiers';
import { lands } from '../tables/lands';
import { goingOf, pathAlong, type Going } from './paths';

const whereTo = words(
  'Name the squad’s cell, then where it goes.',
  'Укажите клетку отряда, а затем куда ему идти.',
  '부대가 있는 칸과 갈 칸을 차례로 적으세요.',
  'Indiquez la case de l’escouade, puis sa destination.',
);
const isWater = phrase(
  '{cell} is water, which needs seafaring.',
  'Клетка {cell} — вода: нужно мореплавание.',
  '{cell:은/는} 물이어서 항해술이 필요합니다.',
  '{cell} est de l’eau : il faut la navigation.',
);
const tooSteep = phrase(
  'Your squads are too slow to enter the mountains of {cell}.',
  'Вашим отрядам не хватает скорости, чтобы войти в горы на {cell}.',
  '속도가 모자라 {cell}의 산에 들어갈 수 없습니다.',
  'Vos escouades sont trop lentes pour entrer dans la montagne en {cell}.',
);
const isForeign = phrase(
  '{cell} belongs to {owner}, and you are at peace. Declare war to enter it.',
  'Клеткой {cell} владеет {owner}, а у вас мир. Сначала объявите войну.',
  '{cell:은/는} 평화 관계인 {owner}의 땅입니다. 들어가려면 선전포고를 하세요.',
  '{cell} appartient à {owner}, et vous êtes en paix. Déclarez d’abord la guerre.',
);
export const noPath = words(
  'No path leads there: water, mountains or foreign land bar the way.',
  'Туда нет пути: мешают вода, горы или чужая земля.',
  '그곳으로 가는 길이 없습니다. 물, 산 또는 외국 땅이 가로막습니다.',
  'Aucun chemin n’y mène : l’eau, la montagne ou une terre étrangère barre le passage.',
);
const setsOut = words('On its way.', 'Отряд выступает.', '출발합니다.', 'En route.');

interface March {
  readonly given: Given;
  readonly cell: string;
  readonly soldiers: number;
  readonly route: readonly string[];
}

export const marches = noteList<March>();

export const move = order({
  rule: 'civilization/move',
  verb: term(
    'move',
    'идти',
    '이동',
    'déplacer',
    'march, go, иду, идут, двигать, переместить, перемещаю, отправить, marcher, déplace',
  ),
  help: words(
    'Moves a squad, or some of it, to a cell or through several. A long march goes on by itself; a move to its own cell halts it.',
    'Ведёт отряд или его часть в клетку либо через несколько клеток. Долгий поход продолжается сам; приказ идти в свою же клетку его прекращает.',
    '부대의 전부나 일부를 한 칸으로, 또는 여러 칸을 거쳐 옮깁니다. 먼 행군은 저절로 이어지며, 제자리로 이동시키면 멈춥니다.',
    'Déplace tout ou partie d’une escouade vers une case, ou par plusieurs. Une longue marche continue seule ; un ordre vers sa propre case l’arrête.',
  ),
  example: words(
    'move 5 from C3 to D4',
    'идти 5 из C3 в D4',
    'C3에서 D4로 5명 이동',
    'déplacer 5 de C3 à D4',
  ),
  slots: {
    soldiers: slot.maybe(soldiersSlot),
    arm: slot.maybe(armSlot),
    from: originSlot,
    to: slot.maybe(pathSlot),
  },
  inKorean: ['from', 'to', 'arm', 'soldiers'],
  apply(turn, args, given) {
    const { side } = given;
    const cells = [...args.from, ...(args.to ?? [])];
    const [cell] = cells;
    if (!cell || cells.length < 2) return reject(whereTo);
    const picked = pick(turn, side, cell, args);
    if (picked instanceof Rejection) return picked;

    const route = cells.filter((each, at) => at > 0 && each !== cells[at - 1]);
    const going = goingOf(realmOf(turn, side), (other) => hasDeclared(turn, side, other));
    const [refusal] = route.flatMap((each) => barred(turn, going, each) ?? []);
    if (refusal) return refusal;
    if (!pathAlong(going, cell, route)) return reject(noPath);
    turn.note(engaged, { cell, nation: side, soldiers: picked.soldiers });
    turn.note(marches, { given, cell, soldiers: picked.soldiers, route });
    return setsOut;
  },
});

function barred(turn: Turn, going: Going, cell: string): Rejection | undefined {
  switch (going.barrierAt(cell)) {
    case 'water':
      return reject(isWater({ cell }));
    case 'mountain':
      return reject(tooSteep({ cell }));
    case 'border':
      return reject(isForeign({ cell, owner: turn.get(lands, cell).nation }));
    default:
      return offMap(turn, cell);
  }
}
