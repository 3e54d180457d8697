/** The four plots, and their numbers. */
import { houseRule, inEveryLanguage, percent, phrase, term, whole } from '../../../engine';
import type { HouseRule, Kind, Text } from '../../../engine';

export const PLOTTING = 'empire/plots';

export const PLOTS = {
  information: term(
    'information',
    'сведения',
    '정보습득',
    'renseignement',
    'info, разведка, 정보 습득, 정보',
  ),
  rumours: term('rumours', 'слухи', '유언비어', 'rumeurs', 'rumour, rumors, rumor, rumeur'),
  sabotage: term('sabotage', 'саботаж', '사보타지', 'sabotage', 'диверсия, 사보타주'),
  assault: term(
    'assault',
    'покушение',
    '요인습격',
    'attentat',
    'нападение, 습격, 요인 습격, agression',
  ),
};
export type PlotKind = keyof typeof PLOTS;

const costs = phrase(
  'The network that a plot costs: {plot}.',
  'Цена заговора в очках сети: {plot}.',
  '{plot}에 드는 첩보망.',
  'Le réseau que coûte un complot : {plot}.',
);
const succeeds = phrase(
  'The chance that a plot succeeds: {plot}.',
  'Шанс успеха заговора: {plot}.',
  '{plot}의 성공률.',
  'La chance de réussite d’un complot : {plot}.',
);
const isDiscovered = phrase(
  'The chance that a failed plot is discovered: {plot}.',
  'Шанс раскрытия неудавшегося заговора: {plot}.',
  '{plot} 실패 시 발각률.',
  'Le risque qu’un complot manqué soit découvert : {plot}.',
);

function odds(id: PlotKind, cost: number, success: number, discovery: number) {
  const rule = (
    name: string,
    kind: Kind<number>,
    printed: number,
    meaning: Text,
  ): HouseRule<number> =>
    houseRule({
      id: `${PLOTTING}.${id}-${name}`,
      kind,
      default: printed,
      source: 'rulebook',
      meaning: inEveryLanguage(meaning),
    });
  const [plot, chance] = [PLOTS[id], percent({ least: 0, most: 1 })];
  return {
    cost: rule('cost', whole({ least: 0 }), cost, costs({ plot })),
    success: rule('success', chance, success, succeeds({ plot })),
    discovery: rule('discovery', chance, discovery, isDiscovered({ plot })),
  };
}

export const ODDS = {
  information: odds('information', 50, 0.75, 0.25),
  rumours: odds('rumours', 75, 0.6, 0.3),
  sabotage: odds('sabotage', 100, 0.5, 0.35),
  assault: odds('assault', 150, 0.25, 0.5),
};
