import { rowOf, type Founding } from '../../../engine';
import { freshName, GIVEN_NAMES, type Sex } from './names';
import { characters, type Character } from './tables';

/** A ruler, a consort and a commander. They bear the faction's name, so no other court has theirs. */
export function startingCourt(faction: string, { language, whim }: Founding): Character[] {
  const court: Character[] = [];
  const taken = (name: string) => court.some(({ character }) => character === name);
  const enter = (sex: Sex, cells: Partial<Character>) => {
    const from = whim.between(0, GIVEN_NAMES[sex].length - 1);
    const character = rowOf(characters, {
      ...freshName({ faction, sex, language, from, taken }),
      ...{ faction, sex },
      military: whim.between(1, 4),
      administrative: whim.between(1, 4),
      diplomatic: whim.between(1, 4),
      martial: whim.between(10, 60),
      magic: whim.between(10, 60),
      ...cells,
    });
    court.push(character);
    return character;
  };
  const anySex = () => whim.pick<Sex>(['male', 'female']);

  // Every ruler's three stats come to 9, so that no player starts with more monarch points.
  const military = whim.between(2, 4);
  const administrative = whim.between(Math.max(2, 5 - military), Math.min(4, 7 - military));
  const diplomatic = 9 - military - administrative;
  const ruler = enter(anySex(), { role: 'ruler', military, administrative, diplomatic });
  enter(ruler.sex === 'male' ? 'female' : 'male', { partner: ruler.character });
  enter(anySex(), {
    role: 'commander',
    military: whim.between(3, 5),
    martial: whim.between(45, 75),
  });
  return court;
}
