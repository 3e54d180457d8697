import { workbook } from '../../../support/workbook';

test('secrets follow a renamed side, and not its old name', () => {
  const book = workbook();
  const start = { kind: 'game', rulebooks: ['diaspora'], players: ['Ann', 'Bob'] };
  book.ok({ call: 'newGame', start, language: 'en', seed: 'roster' });
  book.tab('Orders').append(['Ann', 'invest Orcs 777']);
  book.act({ kind: 'advance' });
  book.act({ kind: 'rename', of: 'side', name: 'Ann', to: 'Rome' });
  book.act({ kind: 'rename', of: 'player', name: 'Ann', to: 'Anna' });
  book.act({ kind: 'addPlayer', player: 'Ann', side: 'Ann' });
  for (const call of ['show', 'pastTurn']) {
    const sees = (as) => /\b777\b/.test(JSON.stringify(book.ok({ call, as })));
    expect([call, sees('Anna'), sees('Rome'), sees('Ann')]).toEqual([call, true, true, false]);
  }
});
