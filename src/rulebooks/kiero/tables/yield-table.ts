import { Halt, number, table, term, whole, words, type RowOf } from '../../../engine';

const FIRST_ROLL = 3;
const POTENTIALS = [0, 1, 3, 5, 8, 13, 19, 25, 25, 31, 38, 42, 45, 48, 49, 50];
const QUALITIES = [0.1, 0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 1, 1.5, 1.5, 1.5, 1.5, 1.5, 2];

export function printedYields() {
  return POTENTIALS.map((potential, index) => ({
    roll: FIRST_ROLL + index,
    potential,
    quality: QUALITIES[index] ?? 0,
  }));
}

export const rollHeader = term('Roll', 'Бросок', '굴림', 'Jet');
export const qualityHeader = term('Quality', 'Качество', '품질', 'Qualité');

export const yieldTable = table({
  id: 'kiero.yield-table',
  name: term('Yield table', 'Таблица урожайности', '산출표', 'Table de rendement'),
  about: words(
    'What a roll gives: a potential in a survey, a quality in a harvest.',
    'Что даёт бросок: потенциал при разведке и качество при сборе урожая.',
    '굴림의 결과. 조사에서는 잠재력, 수확에서는 품질입니다.',
    'Ce que donne un jet : un potentiel en prospection, une qualité à la récolte.',
  ),
  key: ['roll'],
  printed: printedYields,
  columns: {
    roll: {
      kind: whole(),
      header: rollHeader,
      alsoHeaded: ['3D', 'D'],
      note: words(
        'The total, with its modifiers. One that has no row takes the next lower roll, or else the lowest.',
        'Сумма с модификаторами. Если такой строки нет, берётся ближайший меньший бросок, а без него — наименьший.',
        '수정치를 더한 합계. 해당 행이 없으면 바로 아래 값을, 그것도 없으면 가장 낮은 값을 씁니다.',
        'Le total, modificateurs compris. Sans ligne, il prend le jet inférieur, ou à défaut le plus bas.',
      ),
      audience: 'public',
    },
    potential: {
      kind: number({ least: 0 }),
      header: term('Potential', 'Потенциал', '잠재력', 'Potentiel'),
      alsoHeaded: ['P', 'Potent'],
      note: words(
        'What a survey finds on this roll.',
        'Что находит разведка при таком броске.',
        '이 굴림으로 조사해 얻는 잠재력.',
        'Ce que trouve la prospection sur ce jet.',
      ),
      audience: 'public',
    },
    quality: {
      kind: number({ least: 0 }),
      header: qualityHeader,
      alsoHeaded: ['Q'],
      note: words(
        'What each working family produces on this roll.',
        'Сколько производит одна работающая семья при таком броске.',
        '이 굴림에서 일하는 가구 하나가 생산하는 양.',
        'Ce que produit chaque famille au travail sur ce jet.',
      ),
      audience: 'public',
    },
  },
});

export type YieldRow = RowOf<typeof yieldTable>;

export const noYields = {
  place: { table: yieldTable },
  text: words(
    'The yield table has no rows, so no roll can be looked up. Give it one at least.',
    'В таблице урожайности нет строк, и броскам не по чему считаться. Добавьте хотя бы одну.',
    '산출표에 행이 없어 굴림 결과를 찾을 수 없습니다. 한 행 이상 넣으세요.',
    'La table de rendement est vide : aucun jet ne peut s’y lire. Donnez-lui au moins une ligne.',
  ),
};

/** The row with the highest roll that the total reaches, or else the lowest. */
export function rowFor(yields: readonly YieldRow[], total: number): YieldRow {
  const falling = [...yields].sort((a, b) => b.roll - a.roll);
  const row = falling.find(({ roll }) => roll <= total) ?? falling.pop();
  if (!row) throw new Halt(noYields);
  return row;
}
