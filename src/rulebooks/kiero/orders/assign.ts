import { order, reject, slot, term, words, type Rejection, type Turn } from '../../../engine';
import { roomFor } from '../harvest/yield';
import { someOf } from '../shared/listing';
import { domains } from '../tables/domains';
import { assignedTo, hexes, plotOf, plotsOf } from '../tables/hexes';
import { resourceLabel, resourceNames } from '../tables/resources';
import { familiesSlot, hexSlot } from './slots';
import * as texts from './texts';

const rule = 'kiero/workers';

export const assign = order({
  rule,
  verb: term('assign', { also: 'put, send' }),
  help: words(
    'Sets how many families work one resource of a hex, from now on. “all” is as many as are free and can work there.',
  ),
  example: words('assign A1 food 2000'),
  slots: {
    hex: hexSlot(),
    resource: slot.keyword(resourceNames, resourceLabel),
    families: familiesSlot(),
  },
  apply(turn, { hex: name, resource, families: asked }, { side }) {
    const refusal = unlessHeld(turn, name, side);
    if (refusal) return refusal;
    const plot = plotOf(turn.get(hexes, name), resource);
    const elsewhere = assignedTo(turn.where(hexes, 'domain', side)) - plot.families;
    const free = (turn.get(domains, side).families ?? Infinity) - elsewhere;
    const room = roomFor(turn, plot.potential ?? 0);
    const families = typeof asked === 'number' ? asked : Math.min(free, room);
    if (families > free) return reject(texts.tooFewFamilies({ families, free }));
    if (families === 0 && asked !== 0) return reject(room === 0 ? texts.barren : texts.noneFree);

    turn.set(hexes, plot.hex, { [`${resource}Families`]: families });
    if (families > room) return texts.crowded({ room, n: families - room });
    return families === 0 ? texts.vacated : texts.atWork({ n: families, room });
  },
});

export const recall = order({
  rule,
  verb: term('recall', { also: 'recall all, recall families, recall all families' }),
  help: words('Frees all the families of one hex, or of the whole domain, to be assigned anew.'),
  example: words('recall A1'),
  slots: { hex: slot.maybe(hexSlot(['from', 'из', 'с'])) },
  apply(turn, { hex: name }, { side }) {
    const refusal = name === null ? undefined : unlessHeld(turn, name, side);
    if (refusal) return refusal;
    const land = name === null ? turn.where(hexes, 'domain', side) : [turn.get(hexes, name)];
    const n = assignedTo(land);
    for (const { hex, resource } of plotsOf(land))
      turn.set(hexes, hex, { [`${resource}Families`]: 0 });
    return texts.recalled({ n });
  },
});

function unlessHeld(turn: Turn, hex: string, side: string): Rejection | undefined {
  if (turn.get(hexes, hex).domain === side) return undefined;
  const held = turn.where(hexes, 'domain', side).map((row) => row.hex);
  return reject(held.length ? texts.notYours({ hex, held: someOf(held) }) : texts.landless);
}
