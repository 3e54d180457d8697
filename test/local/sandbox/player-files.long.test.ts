import { writeFileSync } from 'node:fs';
import { browserTest, startSandbox } from '../../support/browser';
import { workbook } from '../../support/workbook';

const ANN = 'ann@example.com';

browserTest(
  'a turn is played from a player’s file to the board',
  async () => {
    const sandbox = await startSandbox(['--rulebooks', 'diaspora', '--players', 'Ann,Bob']);
    const saved = () => workbook(sandbox.state());
    const book = saved();
    book.tab('Players').set(['Ann', 'E-mail'], ANN);
    book.ok({ call: 'share', board: true, playerFiles: true });
    writeFileSync(sandbox.file, JSON.stringify(book.state));
    const { board, players } = book.ok({ call: 'sharing' });
    const annsFile = () => saved().openAs(ANN, players[0].id);
    const form = annsFile()
      .titles()
      .find((title) => title.startsWith('Orders'));
    const [diaspora] = book.tab('Diasporas').raw()[1];

    const gm = await sandbox.open();
    const ann = await gm.openAs(ANN);
    await ann.type(form, 'B9', `invest ${diaspora} 1234`);
    await ann.enter(form, 'D9', 'Agreed');
    await ann.page.getByText('You may not change this').waitFor();
    expect(annsFile().tab(form).raw()[8]).toEqual(['', `invest ${diaspora} 1234`]);
    await ann.page.goto(`${sandbox.address}?file=${players[0].id}&as=bob@example.com`);
    await ann.page.getByText('bob@example.com may not open').waitFor();
    await ann.close();

    await gm.menu('Turnwright', 'Share', 'Collect orders');
    await gm.answer('OK');
    await gm.idle();
    expect(annsFile().tab(form).value('D9')).toContain('1,234');
    await gm.menu('Turnwright', 'Advance turn');
    await gm.answer('YES');
    expect(await gm.answer('OK')).toContain('1,234');
    await gm.idle();

    const reader = await gm.openAs('anyone with the link');
    await gm.close();
    await reader.page.getByText('View only').waitFor();
    const shown = () => saved().openAs(undefined, board.id);
    const [front] = shown().titles();
    await reader.enter(front, 'A1', 'Mine');
    await reader.page.getByText('You may not change this').waitFor();
    expect(shown().tab(front).value('A1')).not.toBe('Mine');
    expect(JSON.stringify(shown().file)).toContain('Turn 1');
    expect(saved().ok({ call: 'sharing' })).toMatchObject({ revision: 2, board: { revision: 2 } });
    expect([gm, ann, reader].flatMap(({ errors }) => errors)).toEqual([]);
  },
  480_000,
);
