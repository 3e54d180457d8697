import { words, type Problem, type Table, type Turn, type World } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { relations } from '../tables/relations';
import { treaties } from '../tables/treaties';
import {
  answerEnquiries,
  enquire,
  enquiryCost,
  flatter,
  flatteryCost,
  flatteryGain,
} from './courtesies';
import { baseInfluence, diplomats, diplomatsWork, sendDiplomat, showOpinions } from './diplomats';
import {
  accept,
  decline,
  deliverOffers,
  gmAnswers,
  offer,
  OFFER_COSTS,
  offers,
  OPINION_NEEDED,
} from './offers';
import { turnsToAnswer } from './pending';
import { plan } from './plan';
import { DIPLOMACY } from './relations';
import {
  confirm,
  gmPrices,
  hearRequests,
  request,
  REQUESTS,
  requests,
  usualPrice,
} from './requests';
import { checkTreaties, endTreaties, renounce, renouncingOffends } from './treaties';

const tables: readonly Table[] = [relations, treaties, offers, requests];

const withItself = words(
  'A faction has no dealings with itself. Name another, or delete the row.',
  'Держава не ведёт дел сама с собой. Назовите другую или удалите строку.',
  '자세력과는 외교할 수 없습니다. 다른 세력을 적거나 이 행을 지우세요.',
  'Une faction ne traite pas avec elle-même. Nommez-en une autre, ou supprimez la ligne.',
);

function checkParties(world: World): Problem[] {
  return tables.flatMap((table) =>
    world
      .rows(table)
      .filter(({ faction, other }) => faction === other)
      .map((row) => ({ place: { table, row, column: 'other' }, text: withItself })),
  );
}

export function conductDiplomacy(turn: Turn): void {
  diplomatsWork(turn);
  answerEnquiries(turn);
  endTreaties(turn);
  deliverOffers(turn);
  hearRequests(turn);
  showOpinions(turn);
}

export const diplomacy: Chapter = {
  rules: {
    [DIPLOMACY]: words(
      'A diplomat lifts a faction’s opinion and earns relation points, which buy information, goodwill and offers of treaties.',
      'Дипломат улучшает мнение державы и копит очки отношений: ими платят за сведения, расположение и предложения договоров.',
      '외교관은 상대 세력의 우호도를 높이고 관계도를 쌓습니다. 관계도로 정보 요구, 우호도 증진, 협정 제안을 합니다.',
      'Un diplomate améliore l’opinion d’une faction et gagne des points de relation, qui paient renseignements, faveurs et offres de traité.',
    ),
    [REQUESTS]: words(
      'The GM prices any other diplomatic act, or rules it out.',
      'Любому другому дипломатическому шагу ведущий назначает цену или отказывает в нём.',
      '그 밖의 외교행동은 GM이 필요수치를 정하거나 불가를 알립니다.',
      'Le MJ fixe le prix de toute autre démarche, ou l’exclut.',
    ),
  },
  tables,
  houseRules: [
    ...[diplomats.atStart, baseInfluence, enquiryCost, flatteryCost, flatteryGain],
    ...Object.values(OFFER_COSTS),
    ...Object.values(OPINION_NEEDED),
    ...[turnsToAnswer, renouncingOffends, usualPrice],
  ],
  orders: [sendDiplomat, enquire, flatter, offer, accept, decline, renounce, request, confirm],
  decisions: [gmAnswers, gmPrices],
  check: (world) => [...checkParties(world), ...checkTreaties(world)],
  plan,
};
