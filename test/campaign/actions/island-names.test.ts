import { workbook } from '../../support/workbook';
import { ADVANCE } from './gm';

test('islands/create: a name is spelt as its own island typed it, and stays readable', () => {
  const book = workbook();
  const start = { kind: 'game', rulebooks: ['islands'], players: ['Ann', 'Bob'] };
  book.ok({ call: 'newGame', start, seed: 'tests' });
  const play = (...lines) => {
    for (const [From, Order] of lines) book.tab('Orders').append({ From, Order });
    book.act(ADVANCE);
  };
  const named = (tab) =>
    book
      .tab(tab)
      .raw()
      .flat()
      .filter((cell) => /^zork$/i.test(cell));

  play(['Ann', 'create champion ZoRK']);
  play(['Bob', 'create champion Zork']);
  expect(named('Creatures')).toEqual(['ZoRK', 'Zork']);

  play(['Ann', 'train zork Swords'], ['Bob', 'train zork Swords']);
  play();
  expect(named('Skills').sort()).toEqual(['ZoRK', 'Zork']);
});
