import type { Turn } from '../../../engine';
import { coloniesOf } from '../shared/colony';
import { realms } from '../shared/realm';
import { SYSTEMS } from '../tables/systems';
import { loseControl } from './control';
import { sailExpeditions } from './discovery';
import { grow } from './growth';
import { riskRevolt } from './revolt';
import { sailSettlers } from './settlers';

/** Voyages come last, so a new colony runs no risk in the turn of its founding. */
export function playNewWorld(turn: Turn): void {
  if (!turn.rule(SYSTEMS.colonies)) return;
  for (const realm of realms(turn)) {
    for (const colony of coloniesOf(realm)) {
      grow(turn, realm, colony);
      loseControl(turn, realm, colony);
      riskRevolt(turn, realm, colony);
    }
  }
  sailExpeditions(turn);
  sailSettlers(turn);
}
