import { readingsOf } from '../../../src/engine/rulebook/series';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { diasporas, influence, patrons } from '../../../src/rulebooks/diaspora/tables';
import { game } from '../../support/game';

test('a patron’s influence over the city weighs each race by its numbers', () => {
  const city = game(diaspora)
    .edit(diasporas, 'Goblins', { population: 500_000 })
    .with(patrons, { patron: 'Ann', money: 0 })
    .with(influence, { race: 'Goblins', patron: 'Ann', share: 0.5 })
    .with(influence, { race: 'Elves', patron: 'Ann', share: 0.1 });
  const series = diaspora.presentation.series.find(({ id }) => id === 'diaspora.influence');
  // Five races of 100,000 live beside the goblins: (250,000 + 10,000) / 1,000,000.
  expect(readingsOf(series, city).get('Ann')).toBe(0.26);
});
