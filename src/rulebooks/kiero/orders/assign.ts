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
  verb: term(
    'assign',
    'назначить',
    '배치',
    'affecter',
    'put, send, назначаю, назначаем, направить, направляю, отправить, отправляю, поставить, ставлю, 배정, 할당, affecte, affectons, assigner, assigne',
  ),
  help: words(
    'Sets how many families work one resource of a hex, from now on. “all” is as many as are free and can work there.',
    'Задаёт, сколько семей отныне добывает ресурс в гексе. «Все» — сколько свободно и сколько там поместится.',
    '앞으로 헥스의 한 자원에서 일할 가구 수를 정합니다. “전부”는 남은 가구 중 그곳에서 일할 수 있는 만큼입니다.',
    'Fixe combien de familles exploitent désormais une ressource d’un hexagone. « tout » : autant qu’il y en a de libres et qu’il en tient.',
  ),
  example: words(
    'assign A1 food 2000',
    'назначить 2000 семей на пищу в A1',
    'A1 식량에 2000가구 배치',
    'affecter 2000 familles à la nourriture en A1',
  ),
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
  verb: term(
    'recall',
    'отозвать',
    '철수',
    'rappeler',
    'recall all, recall families, recall all families, отзываю, отозвать всех, отозвать семьи, отзываю семьи, 모두 철수, 전부 철수, 가구 철수, rappelle, tout rappeler, rappeler les familles, rappelle les familles',
  ),
  help: words(
    'Frees all the families of one hex, or of the whole domain, to be assigned anew.',
    'Освобождает все семьи гекса или всего домена для нового назначения.',
    '헥스 하나 또는 장원 전체의 가구를 모두 불러들여 다시 배치할 수 있게 합니다.',
    'Libère toutes les familles d’un hexagone, ou du domaine entier, pour les réaffecter.',
  ),
  example: words('recall A1', 'отозвать из A1', 'A1에서 철수', 'rappeler de A1'),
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
