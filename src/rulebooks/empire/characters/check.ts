import { phrase, words, type Problem, type Text, type World } from '../../../engine';
import { characters, MOST_TACTICS, type Character } from '../tables/characters';

const secondRuler = phrase(
  '{faction} already has a ruler, {name}. Give one of the two another role.',
  'У державы {faction} уже есть правитель: {name}. Дайте одному из двоих другую роль.',
  '{faction}에는 이미 군주 {name:이/가} 있습니다. 둘 중 한 명의 역할을 바꾸세요.',
  '{faction} a déjà un souverain, {name}. Donnez un autre rôle à l’un des deux.',
);
const tooManyTactics = phrase(
  'A character has at most {most} tactics, each of them once.',
  'У персонажа может быть не больше {most} тактик, без повторов.',
  '전술은 중복 없이 최대 {most}개까지 가질 수 있습니다.',
  'Un personnage a au plus {most} tactiques, toutes différentes.',
);
const ownPartner = words(
  'Nobody is their own spouse or lover. Name another character, or clear the cell.',
  'Нельзя быть супругом самому себе. Укажите другого персонажа или очистите ячейку.',
  '자기 자신을 배우자나 연인으로 적을 수 없습니다. 다른 인물을 적거나 셀을 비우세요.',
  'Nul n’est son propre conjoint. Nommez un autre personnage, ou videz la cellule.',
);

export function checkCharacters(world: World): Problem[] {
  const problems: Problem[] = [];
  const rulers = new Map<string, string>();
  const fault = (row: Character, column: keyof Character, text: Text) =>
    problems.push({ place: { table: characters, row, column }, text });

  for (const row of world.rows(characters)) {
    const { character, faction, role, tactics, partner } = row;
    if (role === 'ruler') {
      const name = rulers.get(faction);
      if (name === undefined) rulers.set(faction, character);
      else fault(row, 'role', secondRuler({ faction, name }));
    }
    if (tactics.length > Math.min(MOST_TACTICS, new Set(tactics).size)) {
      fault(row, 'tactics', tooManyTactics({ most: MOST_TACTICS }));
    }
    if (partner === character) fault(row, 'partner', ownPartner);
  }
  return problems;
}
