import { demo } from '../../workbook/gm';

const pictures = (book, as?) => book.ok({ call: 'maps', as }).maps.map(({ picture }) => picture);

/** Of a faction's first troops and first region. */
function setSecrets(book, faction, count, control) {
  const first = (tab) => book.rows(tab).find(({ Faction }) => Faction === faction);
  const { Faction, Army, Unit } = first('Troops');
  book.tab('Troops').set([{ Faction, Army, Unit }, 'Count'], count);
  book.tab('Regions').set([{ Region: first('Regions').Region }, 'Control'], control);
}

describe('Empire’s maps', () => {
  let book, mine, theirs;
  const text = (as?) => JSON.stringify(pictures(book, as));
  beforeAll(() => {
    book = demo('empire');
    const troops = book.rows('Troops');
    [mine, theirs] = new Set(troops.map(({ Faction }) => Faction));
    const plant = (faction, units, control) => {
      const first = troops.find(({ Faction }) => Faction === faction);
      const others = troops
        .filter((row) => row !== first && row.Faction === faction && row.Army === first.Army)
        .reduce((sum, { Count }) => sum + Count, 0);
      setSecrets(book, faction, units - others, control);
    };
    plant(mine, 731001, -73);
    plant(theirs, 731002, -74);
  });
  const markers = (as?) => text(as).match(/73100\d|◐[-−]7\d/g) ?? [];
  const found = (as?) => [...new Set(markers(as).map((each) => each.replace(/\D/g, '')))].sort();

  test('show armies and control to their owner and the GM alone', () => {
    expect(found('public')).toEqual([]);
    expect(found(mine)).toEqual(['73', '731001']);
    expect(found(theirs)).toEqual(['731002', '74']);
    expect(found()).toEqual(['73', '731001', '731002', '74']);
  });

  test('are the same to the last colour for a player, whatever another side’s secrets are', () => {
    const other = book.saved();
    setSecrets(other, theirs, 1, 99);
    for (const as of [mine, 'public']) expect(pictures(other, as)).toEqual(pictures(book, as));
    expect(pictures(other)).not.toEqual(pictures(book));
  });

  test('show everything to everyone in an open game', () => {
    const open = book.saved();
    open.tab('House rules').set(['campaign/secrets.open-game', 'Value'], true);
    expect(pictures(open, 'public')).toEqual(pictures(book));
  });

  test('are refused for somebody who is not in the game', () => {
    expect(() => pictures(book, 'Nobody')).toThrow(/Nobody/);
  });
});

test('a game without maps has none, and no menu item for them', () => {
  const book = demo('diaspora');
  expect(pictures(book)).toEqual([]);
  expect(() => book.click('Maps')).toThrow(/0 menu items/);
});
