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
import { giving } from './gifts';
import { offers } from './offer-table';
import {
  accept,
  decline,
  deliverOffers,
  gmAnswers,
  offer,
  OFFER_COSTS,
  OPINION_NEEDED,
} from './offers';
import { turnsToAnswer } from './pending';
import { plan } from './plan';
import { DIPLOMACY } from './relations';
import { requests } from './request-table';
import { confirm, gmPrices, hearRequests, request, REQUESTS, usualPrice } from './requests';
import { checkTreaties, endTreaties, renounce, renouncingOffends } from './treaties';

const tables: readonly Table[] = [relations, treaties, offers, requests];

const withItself = words('A faction has no dealings with itself. Name another, or delete the row.');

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
  ruleTexts: {
    [DIPLOMACY]: words(
      'A diplomat lifts a faction’s opinion and earns relation points, which buy information, goodwill and offers of treaties.',
    ),
    [REQUESTS]: words('The GM prices any other diplomatic act, or rules it out.'),
    ...giving.ruleTexts,
  },
  tables,
  houseRules: [
    ...[diplomats.atStart, baseInfluence, enquiryCost, flatteryCost, flatteryGain],
    ...Object.values(OFFER_COSTS),
    ...Object.values(OPINION_NEEDED),
    ...[turnsToAnswer, renouncingOffends, usualPrice, giving.allowed],
  ],
  orders: [
    sendDiplomat,
    enquire,
    flatter,
    offer,
    accept,
    decline,
    renounce,
    request,
    confirm,
    giving.order,
  ],
  decisions: [gmAnswers, gmPrices],
  check: (world) => [...checkParties(world), ...checkTreaties(world)],
  plan,
};
