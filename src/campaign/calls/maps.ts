import { wordedPicture } from '../../engine/maps/picture';
import { spectatorView } from '../../engine/maps/spectator';
import { soundWorld } from '../features/views/present';
import { viewerNamed } from '../features/views/sight';
import type { MapCalls, Maps } from '../protocol';
import { someText } from '../protocol/fields';
import type { Campaign } from '../storage/campaign';
import type { CallHandlers } from './handlers';

export const mapCalls: CallHandlers<keyof MapCalls> = {
  maps: {
    takes: () => ({ as: someText() }),
    gives: ({ open }, { as }) => maps(open(), as),
  },
};

function maps(campaign: Campaign, as: string | undefined): Maps {
  const { language, rulebooks } = campaign;
  const world = soundWorld(campaign);
  const view = spectatorView(world, as === undefined ? 'gm' : viewerNamed(world, as));
  return {
    turn: world.turn,
    maps: rulebooks.flatMap((rulebook) =>
      [rulebook.presentation.map?.(view) ?? [], rulebook.presentation.atlas?.(view) ?? []]
        .flat()
        .filter(({ tiles }) => tiles.length > 0)
        .map((picture) => ({
          rulebook: rulebook.name[language],
          picture: wordedPicture(picture, language),
        })),
    ),
  };
}
