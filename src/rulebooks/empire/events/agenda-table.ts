import { flag, groupBy, name, reference, table, term, words } from '../../../engine';
import type { Problem, RowOf, World } from '../../../engine';
import { outcomeColumn } from '../shared/outcome';
import { costColumn, factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';

/** It shows while empty, because only the GM can fill it. */
export const agenda = table({
  id: 'empire.agenda',
  name: term('Agenda', 'Повестка', '안건', 'Ordre du jour'),
  about: words(
    'What you put to a faction in the coming turn, a row for each option. A settled item is cleared.',
    'Вопросы к державе на ближайший ход, по строке на вариант. Решённый вопрос удаляется.',
    '다가오는 턴에 세력이 정할 안건. 선택지마다 한 행을 쓰고, 정해진 안건은 지워집니다.',
    'Ce que vous soumettez à une faction au tour à venir, une ligne par option. Un point réglé s’efface.',
  ),
  key: ['faction', 'item', 'option'],
  owner: 'faction',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Who chooses.', 'Кто выбирает.', '선택하는 세력.', 'Qui choisit.'),
      audience: 'owner',
    },
    item: {
      kind: name(),
      header: term('Item', 'Вопрос', '안건', 'Point'),
      note: words(
        'The matter, the same in each of its rows.',
        'О чём речь; одинаково во всех его строках.',
        '안건의 이름. 같은 안건의 행에는 똑같이 적습니다.',
        'L’affaire, la même sur chacune de ses lignes.',
      ),
      audience: 'owner',
      width: 220,
    },
    option: {
      kind: name(),
      header: term('Option', 'Вариант', '선택지', 'Option'),
      note: words(
        'A word or two, which the player types after “choose”.',
        'Слово или два: игрок пишет их после «выбрать».',
        '플레이어가 “선택” 앞에 적을 한두 낱말.',
        'Un mot ou deux, que le joueur tape après « choisir ».',
      ),
      audience: 'owner',
    },
    cost: { ...costColumn, audience: 'owner' },
    effect: { ...outcomeColumn, audience: 'owner' },
    fallback: {
      kind: flag(),
      header: term('If unanswered', 'Без ответа', '답이 없으면', 'Sans réponse'),
      note: words(
        'Tick the option that is taken if none is chosen. With no tick, the item stays for the next turn.',
        'Отметьте вариант, который принимается без ответа. Без отметки вопрос остаётся на следующий ход.',
        '아무것도 고르지 않았을 때 적용할 선택지에 체크하세요. 체크가 없으면 안건은 다음 턴으로 넘어갑니다.',
        'Cochez l’option retenue faute de choix. Sans coche, le point reste pour le tour suivant.',
      ),
      audience: 'owner',
    },
  },
});

export type Option = RowOf<typeof agenda>;
type Item = [Option, ...Option[]];

/** What is left of a name without its case, accents, spaces and punctuation. */
export function gist(text: string): string {
  const bare = text.normalize('NFD').replace(/[\p{M}\p{P}\s]/gu, '');
  return (bare || text).normalize('NFC').toLowerCase();
}

/** The options of each item. A slip of case in one row does not make a second item. */
export function itemsIn(options: readonly Option[]): Item[] {
  return [
    ...groupBy(options, ({ faction, item }) => `${faction}\n${gist(item)}`).values(),
  ] as Item[];
}

const twoFallbacks = words(
  'Only one option of an item can be taken when it is unanswered. Untick the others.',
  'Без ответа принимается только один вариант вопроса. Снимите лишние отметки.',
  '답이 없을 때 적용할 선택지는 안건마다 하나뿐입니다. 나머지는 체크를 푸세요.',
  'Une seule option par point peut être retenue faute de réponse. Décochez les autres.',
);

export function checkAgenda(world: World): Problem[] {
  return itemsIn(world.where(agenda, 'fallback', true))
    .flatMap((ticked) => ticked.slice(1))
    .map((row) => ({ place: { table: agenda, row, column: 'fallback' }, text: twoFallbacks }));
}
