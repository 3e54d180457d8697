/** Markers are planted in all that is private, and looked for in all that is handed out. */
import { groupBy } from '../../src/engine/collections';
import { decisions } from '../../src/engine/common/decisions';
import { columnLetters } from '../../src/engine/maps/spots';
import { partsOf } from '../../src/engine/rulebook/links';
import { newGame } from '../support/workbook';
import { CAMPAIGNS } from './campaigns';

/** Without the marks that group digits, or that keep a forum from reading a tag. */
const bare = (result) => JSON.stringify(result).replace(/[,\u00a0\u2060\\]/g, '');

/** These are worked out afresh for whatever is sent, so what is typed in them must reach nobody. */
const COMPUTED = ['Next budget', 'Opinion with diplomats'];

/** What the GM's own rules and orders say is written to be told. */
const TOLD = ['say', 'otherwise'];

function planted(demo, rulebooks) {
  const book = newGame({ start: { kind: 'demo', demo }, seed: 'secrets' });
  const [markers, refused] = [[], new Set()];
  const word = (side) => {
    const text = `zq${columnLetters(markers.length + 26).toLowerCase()}qz`;
    markers.push({ text, side });
    return text;
  };
  const headerOf = (tab) => Object.keys(book.rows(tab)[0] ?? {});

  /** A value that its column takes, unlike any other in the game. Small ranges cannot hold one. */
  const markerFor = (
    { looks, least = 0, most = Infinity, choices, refers, several },
    was,
    side,
  ) => {
    if (looks === 'prose' && !choices && !refers && !several) return word(side);
    if (!/whole|number/.test(looks) || most < 1e7 || least > 1e6) return undefined;
    const value = 7_310_000 + markers.length * 1009 + Math.floor(Number(was) || 0);
    markers.push({ text: String(value), side });
    return value;
  };

  /** Keeps all the markers that the rules allow: some tie a cell to others, as workers to people. */
  const plant = (tab, cells) => {
    for (const { cell, value } of cells) tab.set(cell, value);
    book.sleep(60_000);
    if (cells.length === 0 || book.call({ call: 'check' }).ok) return;
    for (const { cell, was } of cells) tab.set(cell, was === '' ? null : was);
    const columns = [...groupBy(cells, ({ marker }) => marker.column).values()];
    // Cell by cell is too slow for all the rulebooks at once, and each has had it alone.
    const singly = cells.length > 1 && rulebooks.length === 1 ? cells.map((cell) => [cell]) : [];
    const parts = columns.length > 1 ? columns : singly;
    for (const part of parts) plant(tab, part);
    if (parts.length === 0) for (const { marker } of cells) refused.add(marker);
  };

  const tables = partsOf(rulebooks)
    .flatMap((part) => part.tables)
    .filter(({ output }) => !output);
  for (const table of tables) {
    const [tab, rows] = [book.tab(table.name.en), book.rows(table.name.en)];
    const header = Object.keys(rows[0] ?? {});
    // The terms of a link are told to its two sides, in their ledgers.
    const secret = Object.entries(table.id === 'links' ? {} : table.columns).filter(
      ([name, { audience }]) => audience !== 'public' && ![...table.key, ...TOLD].includes(name),
    );
    const cells = secret.flatMap(([name, { header: title, kind, audience, role }]) =>
      rows.flatMap((row, index) => {
        const owner = table.owner && row[table.columns[table.owner].header.en];
        const was = row[title.en];
        const isComputed =
          COMPUTED.includes(title.en) || (name.startsWith('own.') && role === 'result');
        const isSent = audience === 'owner' && !isComputed;
        const value = markerFor(kind, was, (isSent && owner) || undefined);
        if (value === undefined) return [];
        const marker = Object.assign(markers.at(-1), { column: `${table.name.en}: ${title.en}` });
        const cell = `${columnLetters(header.indexOf(title.en))}${index + 2}`;
        return { cell, value, was, marker };
      }),
    );
    plant(tab, cells);
    if (rows.length === 0) continue;
    tab.fill(`${columnLetters(header.length)}1`, [[word()], ...rows.map(() => [word()])]);
    tab.set('A2', { value: tab.value('A2'), note: word() });
  }

  const tableOf = new Map(
    rulebooks.flatMap(({ sides: table }) =>
      book.rows(table.name.en).map((row) => [row[table.columns[table.key[0]].header.en], table]),
    ),
  );
  const sides = [...tableOf.keys()];
  for (const [side, table] of tableOf) {
    const stock = Object.values(table.columns).find(({ role }) => role === 'stock').header.en;
    book.tab('Orders').append({ From: side, Order: word(side) });
    book.tab('Orders').append({ From: side, Order: word(side), Turn: 9 });
    book.tab('Effects').append({ Side: side, Name: word(side), Effect: `${stock} +1` });
  }
  book.tab('Orders').append({ From: 'GM', Order: word() });
  book.tab('Orders').append({ From: word(), Order: word() });
  for (const { rule } of rulebooks.flatMap((rulebook) => rulebook.rules.decisions ?? [])) {
    const row = { Question: word(), Side: sides[0], Rule: rule, Subject: word() };
    book.tab(decisions.name.en).append(row);
  }
  const email = columnLetters(headerOf('Players').indexOf('E-mail'));
  book
    .rows('Players')
    .forEach((_, index) =>
      book.tab('Players').set(`${email}${index + 2}`, `${word()}@example.com`),
    );
  book.tab('Campaign').append([word(), word()]);
  book.addTab(word(), [[word()]]);
  return { book, markers: markers.filter((marker) => !refused.has(marker)), sides };
}

describe.each(CAMPAIGNS)('$demo', ({ demo, rulebooks }) => {
  let book, markers, viewers;
  const handedOut = new Map();
  const published = new Map();
  const foundBy = (name) => markers.filter(({ text }) => handedOut.get(name).includes(text));

  beforeAll(() => {
    let sides;
    ({ book, markers, sides } = planted(demo, rulebooks));
    viewers = [
      { name: 'public', sides: [] },
      { name: sides[0], sides: [sides[0]] },
      ...book.rows('Players').map((row) => ({ name: row.Player, sides: row.Sides.split(', ') })),
    ];
    const hand = (name, result) => handedOut.set(name, (handedOut.get(name) ?? '') + bare(result));
    const handOut = (calls) => {
      const posts = book.ok({ call: 'posts', format: 'markdown' });
      const reminder = book.ok({ call: 'reminder', format: 'plain' });
      for (const { name } of viewers) {
        hand(name, [posts.public, reminder, posts.players.filter((each) => each.name === name)]);
        for (const call of calls) hand(name, book.ok({ call, as: name }));
      }
    };
    // Whole files, as their readers get them: cells, notes, titles, dropdowns, charts, protections.
    const publish = () => {
      expect(book.ok({ call: 'collect' }).failed).toEqual([]);
      const { board, players } = book.ok({ call: 'sharing' });
      for (const { name, email, id } of [{ ...board, name: 'public' }, ...players]) {
        published.set(name, (published.get(name) ?? '') + bare(book.openAs(email, id).file));
      }
    };
    expect(book.ok({ call: 'share', board: true, playerFiles: true }).failed).toEqual([]);
    for (const { email, id } of book.ok({ call: 'sharing' }).players) {
      const file = book.openAs(email, id);
      file.type('Orders', 'A9', file.tab('Orders').value('A4'));
    }
    publish();
    handOut(['show']);
    book.act({ kind: 'advance' });
    handOut(['show', 'viewAs', 'pastTurn']);
    publish();

    // A rule that adds a number to a public roll publishes it, or the roll could not be checked.
    const rolls = book.rows('Rolls').filter((roll) => roll.For === 'everyone');
    markers = markers.filter(({ text }) => !rolls.some((roll) => String(roll.Modifier) === text));
    // The two sides of a battle are public, so its log gives their morale. Other armies' stays private.
    const opened = book
      .rows('Report')
      .filter((line) => line.Rule === 'empire/battle' && line.For === 'everyone');
    const fought = ({ column, text }) => column === 'Armies: Morale' && bare(opened).includes(text);
    markers = markers.filter((marker) => !fought(marker));
  }, 300_000);

  test('nobody is handed a marker of another side, or of the GM', () => {
    for (const { name, sides } of viewers) {
      const leaked = foundBy(name).filter(({ side }) => !sides.includes(side));
      expect({ name, leaked }).toEqual({ name, leaked: [] });
    }
  });

  test('each owner is handed all their own', () => {
    for (const { name, sides } of viewers.filter((viewer) => viewer.sides.length > 0)) {
      const own = markers.filter(({ side }) => sides.includes(side));
      expect(own.some(({ text }) => /^\d+$/.test(text))).toBe(true);
      expect(foundBy(name)).toEqual(own);
    }
  });

  test('the board holds no marker, and a player’s file all their own and no other', () => {
    expect(published.size).toBeGreaterThan(1);
    for (const [name, file] of published) {
      const { sides } = viewers.findLast((viewer) => viewer.name === name);
      expect({ name, found: markers.filter(({ text }) => file.includes(text)) }).toEqual({
        name,
        found: markers.filter(({ side }) => sides.includes(side)),
      });
    }
  });

  test('an open game shows the sides’ markers, but not the GM’s nor a closed turn’s', () => {
    const open = book.saved();
    open.tab('House rules').set(['campaign/secrets.open-game', 'Value'], true);
    const found = (result) => markers.filter(({ text }) => bare(result).includes(text));
    const now = found([
      open.ok({ call: 'viewAs', as: 'public' }),
      open.ok({ call: 'posts', format: 'plain' }),
    ]);
    const owners = (some) => new Set(some.map(({ side }) => side));
    expect(owners(now)).toEqual(owners(markers.filter(({ side }) => side)));
    expect(found(open.ok({ call: 'pastTurn', as: 'public' }))).toEqual([]);
  });
});
