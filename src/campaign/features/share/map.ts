import { spectatorView } from '../../../engine/maps/spectator';
import { paint } from '../../../workbook/paint';
import type { TabMaker } from './scene';
import * as texts from './texts';

/** Each rulebook's map, as far as the reader may see it. */
export const mapsPart: TabMaker = ({ world, sight, language }) =>
  world.rulebooks.flatMap((rulebook) => {
    const map = rulebook.presentation.map?.(spectatorView(world, sight.viewer));
    if (!map) return [];
    const title = texts.map[language];
    // The painter gives the tab its size.
    const grid = { rowCount: 1, columnCount: 1 };
    const draw = (id: number) =>
      paint({ tab: { id, title, hidden: false, ...grid }, cells: [] }, map, language);
    return { key: `map ${rulebook.id}`, title, colour: rulebook.presentation.colour, grid, draw };
  });
