import { Lexicon } from '../../../src/engine/text/lexicon';
import { tokenise } from '../../../src/engine/text/tokens';

test('of names that differ only in case, the one spelt as typed is meant', () => {
  const names = new Lexicon().add('Zork', 'Zork').add('ZORK', 'ZORK');
  expect([names.named('ZORK'), names.named('zork')]).toEqual([['ZORK'], ['Zork', 'ZORK']]);
  expect(names.matches(tokenise('by Zork'), 1)).toMatchObject([{ value: 'Zork' }]);
});
