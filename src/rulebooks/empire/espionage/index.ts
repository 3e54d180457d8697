import { words, type Turn } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { SYSTEMS } from '../tables/systems';
import { ASSAULT, gmStrikes, robberyTakes, woundTakes } from './assault';
import { gmInforms, INFORMATION } from './information';
import { ODDS, PLOTTING } from './kinds';
import { gmHarms, HARM } from './mischief';
import { plan } from './plan';
import { carryOutPlots, discoveryOffends, hatchPlot } from './plots';
import { baseSkill, networks, sendSpy, SPIES, spies, spiesWork } from './spies';
import { plots } from './successes';

export function conductEspionage(turn: Turn): void {
  if (!turn.rule(SYSTEMS.espionage)) return;
  carryOutPlots(turn);
  spiesWork(turn);
}

export const espionage: Chapter = {
  rules: {
    [SPIES]: words(
      'Abroad a spy builds a network and may bring back news. At home one builds counter-intelligence, which cancels foreign networks as they grow.',
      'За границей шпион строит сеть и может добыть вести. Дома он строит контрразведку, которая гасит прирост чужих сетей.',
      '첩보원은 외국에서 첩보망을 쌓고 정보를 가져옵니다. 자국에서는 타국 첩보망의 성장을 상쇄하는 방첩망을 쌓습니다.',
      'À l’étranger, un espion bâtit un réseau et peut rapporter des nouvelles. Au pays, il bâtit le contre-espionnage, qui annule la croissance des réseaux étrangers.',
    ),
    [PLOTTING]: words(
      'A plot costs network, win or lose. One that fails may be discovered, and the GM decides the effect of one that succeeds.',
      'Заговор стоит очков сети при любом исходе. Неудачный могут раскрыть, а последствия удачного определяет ведущий.',
      '음모는 성패와 상관없이 첩보망을 씁니다. 실패하면 발각될 수 있고, 성공의 효과는 GM이 정합니다.',
      'Un complot coûte du réseau, qu’il réussisse ou non. Manqué, il peut être découvert ; réussi, le MJ décide de son effet.',
    ),
    [INFORMATION]: words(
      'A plot for information brings one fact, which the GM may rewrite.',
      'Заговор ради сведений приносит один факт; ведущий может его переписать.',
      '정보습득은 정보 한 가지를 가져오며, GM이 내용을 고칠 수 있습니다.',
      'Un complot de renseignement rapporte un fait, que le MJ peut récrire.',
    ),
    [ASSAULT]: words(
      'An assault wounds, robs, kidnaps or kills a character or an agent, as the GM decides.',
      'При покушении персонажа или агента ранят, грабят, похищают или убивают — как решит ведущий.',
      '요인습격은 GM의 결정에 따라 인물이나 요원에게 부상, 절도, 납치, 암살을 가합니다.',
      'Un attentat blesse, dépouille, enlève ou tue un personnage ou un agent, au choix du MJ.',
    ),
  },
  tables: [networks, plots],
  houseRules: [
    ...[spies.atStart, baseSkill],
    ...Object.values(ODDS).flatMap(({ cost, success, discovery }) => [cost, success, discovery]),
    discoveryOffends,
    ...Object.values(HARM).flatMap(({ region, other }) => [region, other]),
    ...[woundTakes, robberyTakes],
  ],
  orders: [sendSpy, hatchPlot],
  decisions: [gmInforms, gmHarms, gmStrikes],
  plan,
};
