/** The parts of an order that several sections share. */
import { phrase, reject, slot, words, type Rejection, type Turn } from '../../../engine';
import { factions } from '../tables/factions';
import { regions, type Region } from '../tables/regions';

const place = {
  after: ['in', 'at', 'to', 'в', 'во', 'на', 'a', 'dans', 'en'],
  endings: ['에', '에서', '로', '으로'],
};

export const regionSlot = () => slot.named(regions, words('REGION'), place);

export const factionSlot = () =>
  slot.named(factions, words('FACTION'), {
    after: [
      ...place.after,
      'with',
      'on',
      'against',
      'с',
      'со',
      'к',
      'против',
      'avec',
      'chez',
      'contre',
    ],
    endings: [...place.endings, '에게', '와', '과'],
  });

const notYours = phrase('{region} is not one of your regions.');

/** A side's own land in the old world. */
export function ownRegion(turn: Turn, side: string, name: string): Region | Rejection {
  const region = turn.get(regions, name);
  return region.faction === side && region.kind === 'land'
    ? region
    : reject(notYours({ region: name }));
}
