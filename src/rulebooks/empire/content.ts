/** Where a stock that the GM adds to Factions can be named. What acts only in a battle cannot name one. */
import type { Content } from '../../engine';
import { unrestKinds } from './economy/unrest-kinds';
import { estateActions } from './estates/actions';
import { agenda } from './events/agenda-table';
import { eventTable, foreignMoves, writtenEvents } from './events/tables';
import { heldBy } from './shared/bonuses';
import { buildingKinds } from './tables/buildings';
import { estateKinds } from './tables/estates';
import { specialties } from './tables/goods';
import { ideas } from './tables/ideas';
import { offices } from './tables/offices';
import { technologies } from './tables/technologies';
import { unitKinds } from './tables/units';

export const content: Content = {
  tables: [
    ...[buildingKinds, technologies, ideas, offices, estateKinds, specialties, unitKinds],
    ...[eventTable, foreignMoves, writtenEvents, agenda, estateActions, unrestKinds],
  ],
  heldBy,
};
