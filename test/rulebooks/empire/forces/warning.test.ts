import { ADVANCE } from '../../../campaign/actions/gm';
import { workbook } from '../../../support/workbook';

test('empire/supply: a march that will starve is warned of before the turn', () => {
  const book = workbook();
  book.ok({ call: 'newGame', start: { kind: 'game', rulebooks: ['empire'], players: ['Arden'] } });
  const [{ Region: camp }] = book.rows('Units');
  const { Region: goal } = book
    .rows('Regions')
    .find(({ Region, Faction }) => Faction && Region !== camp);
  const post = { from: 'Arden', text: `muster food 0\nmarch to ${goal}`, mode: 'add' } as const;
  const warning = 'This march will starve on turn 1';

  const { lines, reply } = book.ok({ call: 'readPost', ...post });
  expect(lines[1]).toMatchObject({ state: 'understood', remark: expect.stringContaining(warning) });
  expect(reply).toContain(warning);

  book.ok({ call: 'filePost', turn: 1, ...post });
  expect(book.ok({ call: 'prepare', action: ADVANCE }).notes).toContainEqual(
    expect.stringMatching(`Orders!B3, Arden: .*${warning}`),
  );
});
