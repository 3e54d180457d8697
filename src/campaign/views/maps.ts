import { onlookerView } from '../../engine/maps/onlooker';
import { wordedPicture } from '../../engine/maps/picture';
import { someText } from '../calls/fields';
import type { Handlers } from '../calls/handlers';
import type { Campaign } from '../campaign';
import type { MapCalls, Maps } from '../protocol';
import { soundWorld } from './present';
import { viewerNamed } from './sight';

export const mapCalls: Handlers<keyof MapCalls> = {
  maps: {
    takes: () => ({ as: someText() }),
    gives: ({ open }, { as }) => maps(open(), as),
  },
};

function maps(campaign: Campaign, as: string | undefined): Maps {
  const { language, rulebooks } = campaign;
  const world = soundWorld(campaign);
  const view = onlookerView(world, as === undefined ? 'gm' : viewerNamed(world, as));
  return {
    turn: world.turn,
    maps: rulebooks.flatMap((rulebook) =>
      [rulebook.map?.(view) ?? [], rulebook.atlas?.(view) ?? []]
        .flat()
        .filter(({ tiles }) => tiles.length > 0)
        .map((picture) => ({
          rulebook: rulebook.name[language],
          picture: wordedPicture(picture, language),
        })),
    ),
  };
}
