import { rowOf, type Founding } from '../../../engine';
import { freshName, GIVEN_NAMES, type Sex } from '../tables/character-names';
import { characters, type Character } from '../tables/characters';

/** A ruler, a consort and a commander. They bear the faction's name, so no other court has theirs. */
export function startingCourt(faction: string, { language, random }: Founding): Character[] {
  const court: Character[] = [];
  const taken = (name: string) => court.some(({ character }) => character === name);
  const enter = (sex: Sex, cells: Partial<Character>) => {
    const from = random.between(0, GIVEN_NAMES[sex].length - 1);
    const character = rowOf(characters, {
      ...freshName({ faction, sex, language, from, taken }),
      faction,
      sex,
      military: random.between(1, 4),
      administrative: random.between(1, 4),
      diplomatic: random.between(1, 4),
      martial: random.between(10, 60),
      magic: random.between(10, 60),
      ...cells,
    });
    court.push(character);
    return character;
  };
  const anySex = () => random.pick<Sex>(['male', 'female']);

  // Every ruler's three stats come to 9, so that no player starts with more monarch points.
  const military = random.between(2, 4);
  const administrative = random.between(Math.max(2, 5 - military), Math.min(4, 7 - military));
  const diplomatic = 9 - military - administrative;
  const ruler = enter(anySex(), { role: 'ruler', military, administrative, diplomatic });
  enter(ruler.sex === 'male' ? 'female' : 'male', { partner: ruler.character });
  enter(anySex(), {
    role: 'commander',
    military: random.between(3, 5),
    martial: random.between(45, 75),
  });
  return court;
}
