import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { relations } from '../../../src/rulebooks/civilization/tables/relations';
import { squads } from '../../../src/rulebooks/civilization/tables/squads';
import { knowledge } from '../../../src/rulebooks/civilization/tables/technologies';

/** For the conformance suite: a rich Rome, among the demo's nations, gives every rare order. */
export function richRome(game) {
  const { cell: camp } = game.where(squads, 'nation', 'Rome')[0];
  return game
    .edit(nations, 'Rome', { resource: 500 })
    .with(
      lands,
      { cell: 'A1', nation: 'Rome', building: 'Farm', condition: 'broken' },
      { cell: 'B1', nation: 'Egypt' },
      { cell: 'A2', nation: 'Babylon' },
    )
    .with(knowledge, { nation: 'Rome', technology: 'Wheel' })
    .with(
      relations,
      { nation: 'Rome', other: 'Egypt', state: 'trade' },
      { nation: 'Rome', other: 'Carthage', state: 'war' },
    )
    .order(
      'Rome',
      ...['repair A1', 'switch off A1', 'switch on A1', 'demolish A1', `disband 1 ${camp}`],
      ...['caravan E1', 'gift Wheel to Egypt', 'end trade with Egypt', 'offer trade to Babylon'],
      'offer peace to Carthage',
    )
    .order('Babylon', 'declare war on Egypt');
}
