import { dice, name, nicknamesColumn, table, term, words } from '../../../engine';
import type { Language, RowOf } from '../../../engine';
import { countableDice } from './kinds';
import { perResource, resourceHeaders } from './resources';

const d6 = (count: number, add = 0) => dice(count, 6, add);

const TERRAINS = {
  plain: {
    name: term('Plain', 'Равнина', '평원', 'Plaine', 'Plains'),
    dice: { food: d6(3, 1), goods: d6(1, 3), materials: d6(1, 2) },
    also: words(
      'tundra, pasture, heath',
      'тундра, пастбище, луг, степь, пустошь',
      '툰드라, 목초지, 초원, 스텝, 황야',
      'toundra, pâturage, prairie, steppe, lande',
    ),
  },
  scrub: {
    name: term('Scrub', 'Кустарник', '덤불', 'Brousse'),
    dice: { food: d6(3, 2), goods: d6(1, 3), materials: d6(1, 2) },
    also: words(
      'thicket, bush, bracken',
      'заросли, кусты, папоротник',
      '수풀, 관목, 고사리밭',
      'fourré, buisson, fougère',
    ),
  },
  forest: {
    name: term('Forest', 'Лес', '숲', 'Forêt'),
    dice: { food: d6(3, 3), goods: d6(3), materials: d6(3, -1) },
    also: words(
      'woods, grove',
      'роща, джунгли, перелесок, чаща',
      '삼림, 정글, 잡목림',
      'boisé, jungle, bocage, hallier',
    ),
  },
  rough: {
    name: term('Rough', 'Пересечённая местность', '험지', 'Accidenté'),
    dice: { food: d6(2, -1), goods: d6(1, 3), materials: d6(3) },
    also: words('scree', 'каменистая земля', '돌밭', 'rocaille'),
  },
  desert: {
    name: term('Desert', 'Пустыня', '사막', 'Désert'),
    dice: { food: d6(1, -1), goods: d6(1), materials: d6(1, 3) },
    also: words(
      'wasteland, barrens, snowfield',
      'бесплодные земли, снега',
      '황무지, 불모지, 설원',
      'désolation, terres incultes, champs de neige',
    ),
  },
  hill: {
    name: term('Hill', 'Холм', '언덕', 'Colline', 'Hills, Холмы, Collines'),
    dice: { food: d6(2), goods: d6(2), materials: d6(2) },
    also: words('slopes', 'склоны, дюны', '구릉, 사구', 'coteaux, dune'),
  },
  mountain: {
    name: term('Mountain', 'Гора', '산', 'Montagne', 'Mountains, Горы, Montagnes'),
    dice: { food: d6(2, -1), goods: d6(3), materials: d6(2, 1) },
    also: words('mesa', 'ледник, плато', '빙하, 메사', 'glacier, mesas'),
  },
  marsh: {
    name: term('Marsh', 'Болото', '습지', 'Marécage'),
    dice: { food: d6(2, 4), goods: d6(2), materials: d6(1) },
    also: words('swamp, mire, bog', 'топь, трясина', '늪, 수렁', 'marais, bourbier, fondrière'),
  },
  pond: {
    name: term('Pond', 'Пруд', '연못', 'Étang'),
    dice: { food: d6(3, 2), goods: d6(1), materials: d6(1) },
    also: words(
      'lake, pool, shore, basin',
      'озеро, берег, водоём',
      '호수, 웅덩이, 물가',
      'lac, mare, rivage, bassin',
    ),
  },
  hollow: {
    name: term('Hollow', 'Низина', '저지', 'Dépression'),
    dice: { food: d6(2, -1), goods: d6(2, 2), materials: d6(3) },
    also: words(
      'valley, ravine',
      'долина, каньон, ущелье, теснина',
      '계곡, 협곡, 골짜기',
      'vallée, canyon, cayon, gorge, défilé',
    ),
  },
};

export type TerrainId = keyof typeof TERRAINS;
export const TERRAIN_IDS = Object.keys(TERRAINS) as TerrainId[];

/** The rulebook's own French names are understood in a game of any language. */
export function printedTerrain(id: TerrainId, language: Language) {
  const { name: terrain, dice: rolled, also } = TERRAINS[id];
  const nicknames = [...new Set([also[language], also.fr])].flatMap((list) => list.split(', '));
  return { terrain: terrain[language], ...rolled, nicknames };
}

export const terrainHeader = term('Terrain', 'Местность', '지형', 'Terrain');

export const terrains = table({
  id: 'kiero.terrains',
  name: term('Terrain dice', 'Кубики местности', '지형 주사위', 'Dés de terrain'),
  about: words(
    'What a survey rolls on each terrain. Change the dice, or add terrains of your own.',
    'Что бросают при разведке каждой местности. Кубики можно менять, а местности — добавлять.',
    '지형마다 조사할 때 굴리는 주사위. 고치거나 새 지형을 더할 수 있습니다.',
    'Les dés de prospection de chaque terrain. Modifiez-les, ou ajoutez vos terrains.',
  ),
  key: ['terrain'],
  nicknames: 'nicknames',
  known: Object.values(TERRAINS).map((terrain) => terrain.name),
  printed: (language) => TERRAIN_IDS.map((id) => printedTerrain(id, language)),
  columns: {
    terrain: {
      kind: name(),
      header: terrainHeader,
      alsoHeaded: ['Type de terrain'],
      note: words('Its name.', 'Название местности.', '지형 이름.', 'Son nom.'),
      audience: 'public',
    },
    ...perResource((resource) => ({
      kind: countableDice(),
      header: resourceHeaders[resource],
      alsoHeaded: [resourceHeaders[resource].fr.charAt(0)],
      note: words(
        'The dice for the potential of this resource.',
        'Кубики для потенциала этого ресурса.',
        '이 자원의 잠재력을 정하는 주사위.',
        'Les dés du potentiel de cette ressource.',
      ),
      audience: 'public' as const,
    })),
    nicknames: {
      ...nicknamesColumn,
      header: term('Also called', 'Другие названия', '다른 이름', 'Autres noms'),
      note: words(
        'Other names that a hex’s terrain may have, separated by commas.',
        'Как ещё может называться местность гекса, через запятую.',
        '헥스의 지형으로 적을 수 있는 다른 이름. 쉼표로 구분합니다.',
        'Autres noms admis pour le terrain d’un hexagone, séparés par des virgules.',
      ),
    },
  },
});

export type Terrain = RowOf<typeof terrains>;
