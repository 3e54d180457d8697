import { phrase, words, type Problem, type Text, type World } from '../../../engine';
import { characters, MOST_TACTICS, type Character } from '../tables/characters';

const secondRuler = phrase(
  '{faction} already has a ruler, {name}. Give one of the two another role.',
);
const tooManyTactics = phrase('A character has at most {most} tactics, each of them once.');
const ownPartner = words(
  'Nobody is their own spouse or lover. Name another character, or clear the cell.',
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
