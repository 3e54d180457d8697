import { joined, phrase, sum, words, type Problem, type Text, type World } from '../../engine';
import { possibleQualities } from './harvest/modifiers';
import { domains } from './tables/domains';
import { assignedTo, hexes, plotsOf } from './tables/hexes';
import { noYields, yieldTable } from './tables/yield-table';

const overAssigned = phrase(
  '{domain} has {families} {families|family|families}, but {assigned} are assigned in the tab {tab}. Lower those, or raise this or leave it blank.',
  'В домене «{domain}» семей: {families}, а на листе «{tab}» назначено {assigned}. Уменьшите назначения либо увеличьте или сотрите это число.',
  '{domain}의 가구는 {families}인데 {tab} 탭에는 {assigned}가구가 배치되어 있습니다. 배치를 줄이거나, 이 값을 늘리거나 비우세요.',
  '{domain} a {families} {families|famille|familles}, mais l’onglet {tab} en affecte {assigned}. Réduisez-les, ou augmentez ou effacez ce nombre.',
);
const masterless = words(
  'Families are assigned to a hex that no domain holds. Give the hex a domain, or clear them.',
  'Семьи назначены на ничей гекс. Укажите домен или уберите их.',
  '주인 없는 헥스에 가구가 배치되어 있습니다. 장원을 적거나 가구를 지우세요.',
  'Des familles sont affectées à un hexagone sans domaine. Donnez-lui un domaine, ou effacez-les.',
);
const noSuchQuality = phrase(
  'No harvest has a quality of {quality}. Use one of: {possible}.',
  'Урожая качества {quality} не бывает. Возможные значения: {possible}.',
  '품질이 {quality}인 수확은 없습니다. 가능한 값: {possible}.',
  'Aucune récolte n’a une qualité de {quality}. Au choix : {possible}.',
);

export function check(world: World): Problem[] {
  return [
    ...(world.rows(yieldTable).length ? [] : [noYields]),
    ...checkDomains(world),
    ...checkHexes(world),
  ];
}

/** Why a last harvest cannot have had this quality, if it cannot. */
export function qualityMistake(world: World, quality: number): Text | undefined {
  const possible = possibleQualities(world.rows(yieldTable));
  if (possible.includes(quality)) return undefined;
  return noSuchQuality({
    quality,
    possible: joined(
      possible.map((each) => sum('{each}', { each })),
      '; ',
    ),
  });
}

function checkDomains(world: World): Problem[] {
  return world.rows(domains).flatMap((row) => {
    const { domain, families } = row;
    const assigned = assignedTo(world.where(hexes, 'domain', domain));
    if (families === null || assigned <= families) return [];
    const text = overAssigned({ domain, families, assigned, tab: hexes.name });
    return [{ place: { table: domains, row, column: 'families' }, text }];
  });
}

function checkHexes(world: World): Problem[] {
  return plotsOf(world.rows(hexes)).flatMap(({ hex: row, resource, families, lastQuality }) => {
    const at = (column: string, text?: Text) =>
      text ? [{ place: { table: hexes, row, column }, text }] : [];
    return [
      ...at(`${resource}Families`, row.domain === null && families > 0 ? masterless : undefined),
      ...at(
        `${resource}Quality`,
        lastQuality === null ? undefined : qualityMistake(world, lastQuality),
      ),
    ];
  });
}
