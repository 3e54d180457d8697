import { phrase, words, type Problem, type Text, type World } from '../../../engine';
import { nameOf } from '../forces/strength';
import { armies, type Army } from '../tables/armies';
import { BATTLE_KINDS, battles, type Battle } from '../tables/battles';

const noSuchArmy = phrase(
  '{faction} has no army {army} in Armies. Add it there, or delete this battle.',
  'На листе «Армии» у державы {faction} нет армии {army}. Добавьте её или удалите это сражение.',
  '군세 탭에 {faction}의 {army}번 군세가 없습니다. 군세를 더하거나 이 전투를 지우세요.',
  '{faction} n’a pas d’armée {army} dans Armées. Ajoutez-la, ou supprimez cette bataille.',
);
const againstItself = words(
  'A faction cannot fight itself. Name another.',
  'Держава не может сражаться сама с собой. Укажите другую.',
  '같은 세력끼리는 싸울 수 없습니다. 다른 세력을 적으세요.',
  'Une faction ne peut pas se combattre elle-même. Nommez-en une autre.',
);
const twice = phrase(
  '{army} is in another battle already. An army fights one at a time.',
  '«{army}» уже в другом сражении. Армия ведёт только один бой за раз.',
  '{army:은/는} 이미 다른 전투 중입니다. 군세는 한 번에 한 전투만 치릅니다.',
  '{army} livre déjà une autre bataille. Une armée n’en livre qu’une à la fois.',
);
const outOfPlace = phrase(
  '{army} cannot fight a battle of this kind. Two fleets fight one of the kind “{naval}”, and two armies any other.',
  '«{army}» не может вести такой бой. Для двух флотов укажите вид «{naval}», для двух армий — любой другой.',
  '{army:은/는} 이 종류의 전투를 치를 수 없습니다. 함대끼리는 “{naval}”, 군단끼리는 그 밖의 종류입니다.',
  '{army} ne peut livrer une bataille de ce type. Deux flottes en livrent une de type « {naval} », deux armées de tout autre type.',
);

const SIDES = [
  ['attacker', 'attackingArmy'],
  ['defender', 'defendingArmy'],
] as const;

/** The GM starts a battle by typing its row. */
export function checkBattles(world: World): Problem[] {
  const engaged = new Set<Army>();
  return world.rows(battles).flatMap((row) => {
    const at = (column: keyof Battle, text: Text) => [
      { place: { table: battles, row, column }, text },
    ];
    if (row.attacker === row.defender) return at('defender', againstItself);
    for (const [side, number] of SIDES) {
      const army = world.find(armies, row[side], row[number]);
      if (!army) return at(number, noSuchArmy({ faction: row[side], army: row[number] }));
      if (engaged.has(army)) return at(number, twice({ army: nameOf(army) }));
      engaged.add(army);
      if ((army.service === 'naval') !== (row.kind === 'naval')) {
        return at('kind', outOfPlace({ army: nameOf(army), naval: BATTLE_KINDS.naval }));
      }
    }
    return [];
  });
}
