/** The order that gives up an occupied region. It changes hands in `war/cession.ts`. */
import { noteList, order, phrase, reject, Rejection, term, words } from '../../../engine';
import { ownColony } from '../shared/colony';
import { ownRegion, regionSlot } from '../shared/slots';
import type { Region } from '../tables/regions';
import { SIEGE } from './fort';

export const ceded = phrase('{region} passes to {to}.');

const notOccupied = phrase('{region} is not occupied. Other regions change hands in a peace.');

export const yielded = noteList<Region>();

export const cedeRegion = order({
  rule: SIEGE,
  verb: term('cede'),
  help: words('Gives an occupied region of yours to its occupier. The war goes on.'),
  example: words('cede Stonehaven'),
  slots: { region: regionSlot() },
  apply(turn, args, { side }) {
    const colony = turn.rulesVersion < 2 ? undefined : ownColony(turn, side, args.region);
    const region = colony ?? ownRegion(turn, side, args.region);
    if (region instanceof Rejection) return region;
    const to = region.occupier;
    if (to === null || to === side) return reject(notOccupied(args));
    turn.note(yielded, region);
    return ceded({ ...args, to });
  },
});
