import { ENGLISH, FRENCH, KOREAN, RUSSIAN, sheetOf } from './sheets';

const surveyOf = (tabs, asked = {}) => sheetOf(tabs).ok({ call: 'surveySheet', ...asked });
const columnsOf = ({ tabs }, title) =>
  tabs
    .find((tab) => tab.title === title)
    .columns.map(({ column, is, seenBy }) => (is ? `${column}: ${is}, ${seenBy}` : column));
const statementsOf = ({ rules }) => rules.map((rule) => rule.do);

describe('the proposals for a sheet', () => {
  test('in English', () => {
    const survey = surveyOf(ENGLISH);
    expect(columnsOf(survey, 'Factions')).toEqual([
      'Faction: side, everyone',
      'Player',
      'Gold: stock, owner',
      'Income: number, owner',
      'Upkeep: number, owner',
      'Armies: stock, owner',
      'Mood: text, owner',
      'Notes',
    ]);
    expect(columnsOf(survey, 'Regions')).toEqual([
      'Region: name, everyone',
      'Owner: owner, everyone',
      'Tax: number, owner',
      'Mine: yesNo, owner',
      'Taken on',
    ]);
    expect(statementsOf(survey)).toEqual(['Gold += Income - Upkeep']);
    expect(survey).toMatchObject({
      language: 'en',
      troubles: [],
      tabs: [{ rows: 2 }, { rows: 4 }],
    });
  });

  test('in Russian', () => {
    const survey = surveyOf(RUSSIAN);
    expect(columnsOf(survey, 'Державы')).toEqual([
      '№',
      'Держава: side, everyone',
      'Казна: stock, owner',
      'Содержание: number, owner',
      'Еда: stock, owner',
      'Прирост еды: number, owner',
      'Ставка налога: percent, owner',
      'Тайная цель: text, gm',
    ]);
    expect(statementsOf(survey)).toEqual([
      'Казна += Содержание + SUM(Провинции, Налог)',
      'Еда += [Прирост еды]',
    ]);
    expect(survey).toMatchObject({ language: 'ru', troubles: [] });
  });

  test('in Korean, under a header of two rows', () => {
    const survey = surveyOf(KOREAN);
    expect(statementsOf(survey)).toEqual([
      '[금 보유] += [금 수입] - [금 지출]',
      '[식량 보유] += [식량 수입]',
    ]);
    expect(columnsOf(survey, '부대')).toEqual([
      '소속: owner, owner',
      '부대: name, owner',
      '병력: number, owner',
      '보급 여부: yesNo, owner',
    ]);
    expect(survey).toMatchObject({ language: 'ko', troubles: [] });
  });

  test('in French', () => {
    const survey = surveyOf(FRENCH);
    expect(statementsOf(survey)).toEqual([
      'Trésor += [Revenu net]',
      'Blé += Récolte - Consommation',
    ]);
    expect(columnsOf(survey, 'Greniers')[0]).toBe('Royaume: owner, owner');
    expect(columnsOf(survey, 'Prix')).toEqual([
      'Ressource: name, everyone',
      'Prix: number, everyone',
    ]);
    expect(survey).toMatchObject({ language: 'fr', troubles: [] });
  });
});

test.each([
  [['Gold', 'Army', 'Army upkeep'], ['Gold -= [Army upkeep]']],
  [['Gold', 'Tax income', 'Trade income'], ['Gold += [Tax income] + [Trade income]']],
  [['Gold', 'Trade income', 'Total income'], ['Gold += [Total income]']],
  [['Gold', 'Gold per turn'], ['Gold += [Gold per turn]']],
  [['Faith', 'Income per turn'], ['Faith += [Income per turn]']],
  [['Gold', 'Population', 'Growth'], ['Population += Growth']],
  [['Gold', 'Food income'], []],
  [['Gold', 'Tax', 'Max income'], []],
])('%j make the rules %j', (headers, statements) => {
  const row = (name) => [name, ...headers.map(() => 5)];
  const Sides = [['Nation', ...headers], row('Nordmark'), row('Sarn')];
  expect(statementsOf(surveyOf({ Sides }))).toEqual(statements);
});

test.each([
  [
    'a form of labels',
    [
      ['Nation', 'Nordmark'],
      ['Leader', 'Ann'],
      ['Gold', 100],
      ['Income', 30],
    ],
  ],
  [
    'a form of labels',
    [
      ['Pluck:', 3],
      ['Guile:', 2],
      ['Luck:', 1],
    ],
  ],
  [
    'a form of labels',
    [
      ['Казна', 100],
      ['Доход', 30],
      ['Население', 5],
    ],
  ],
  [
    'lies on its side',
    [
      ['', 'Nordmark', 'Sarn', 'Vey'],
      ['Gold', 1, 2, 3],
      ['Income', 4, 5, 6],
    ],
  ],
  [
    'lies on its side',
    [
      ['', 'Nordmark', 'Sarn'],
      ['Gold', 1, 2],
      ['Income', 4, 5],
    ],
  ],
  [
    'No row of headers',
    [
      ['Nordmark', 'Ann', 100],
      ['Sarn', 'Bo', 80],
    ],
  ],
  ['No row of headers', [['Faction', 'Gold']]],
  [
    'a second table',
    [['Faction', 'Gold'], ['Sarn', 1], ['Vey', 2], [], ['Unit', 'Cost'], ['Pike', 3]],
  ],
  [
    'names has no header',
    [
      ['', 'Gold', 'Income'],
      ['Nordmark', 100, 30],
      ['Sarn', 80, 25],
    ],
  ],
  [
    'No column tells',
    [
      ['Who', 'Paid'],
      ['Sarn', 1],
      ['Sarn', 1],
    ],
  ],
])('a tab is refused with “%s”, and the shape is shown', (message, rows) => {
  const { tabs, shape, obstacle } = surveyOf({ Mine: rows }, { language: 'en' });
  expect(tabs[0].unfit).toContain(message);
  expect([shape.header, shape.rows[0]]).toEqual([
    ['Faction', 'Gold', 'Income'],
    ['Nordmark', '100', '30'],
  ]);
  expect(obstacle).toBe('No tab here can be used as it is.');
});

test('a table beside the first, and a repeated header, are left alone with a note', () => {
  const { tabs, troubles } = surveyOf({
    Realms: [
      ['Realm', 'Gold', 'Bonus', 'Bonus', '', 'Unit', 'Cost'],
      ['Sarn', 10, 1, 2, '', 'Pike', 3],
      ['', '', '', '', '', 'Bow', 4],
    ],
  });
  const alone = tabs[0].columns.filter(({ is, note }) => !is && note);
  expect(alone.map(({ column }) => column)).toEqual(['Bonus', 'Bonus', 'Unit', 'Cost']);
  expect(troubles).toEqual([]);
});

test('a hidden tab is the GM’s alone, and a tab with one of Turnwright’s names is not adopted', () => {
  const book = sheetOf({
    ...ENGLISH,
    Report: [
      ['Spy', 'Skill'],
      ['Moth', 3],
    ],
  });
  book.tab('Regions').sheet.properties.hidden = true;
  const survey = book.ok({ call: 'surveySheet' });
  expect(columnsOf(survey, 'Regions')[0]).toBe('Region: name, gm');
  expect(survey.tabs[2].unfit).toContain('rename it');
});

test('formulas that are filled down below the last name make no rows', () => {
  const waiting = ['', '', { formula: '=B9/10', result: 0 }];
  const Realms = [
    ['Realm', 'Gold', 'Income'],
    ['Sarn', 10, { formula: '=B2/10', result: 1 }],
    waiting,
    waiting,
  ];
  const survey = surveyOf({ Realms });
  expect([survey.tabs[0].rows, survey.troubles, statementsOf(survey)]).toEqual([
    1,
    [],
    ['Gold += Income'],
  ]);
});

test('a bare name below a blank row is a row, and a sentence there is not', () => {
  const Realms = [['Realm', 'Gold'], ['Sarn', 10], [], ['Vey'], [], ['Orders are due on Sunday.']];
  const book = sheetOf({ Realms });
  const { drafted } = book.ok({ call: 'surveySheet' });
  book.ok({ call: 'adoptSheet', ...drafted, language: 'en' });
  expect(book.rows('Players').map(({ Player }) => Player)).toEqual(['Sarn', 'Vey']);
});

test('a cell that does not fit its column is named', () => {
  const book = sheetOf(ENGLISH);
  book.tab('Regions').set('B3', 'Nordmrak').set('C4', 'lots');
  const { troubles, obstacle } = book.ok({ call: 'surveySheet' });
  expect(troubles.map(({ tab, cell }) => `${tab}!${cell}`)).toEqual(['Regions!B3', 'Regions!C4']);
  expect(obstacle).toBeUndefined();
});

describe('the GM overrules', () => {
  const choice = (column, is, rungs = '') => ({
    tab: 'Factions',
    column,
    is,
    seenBy: 'everyone',
    rungs,
  });

  test('a column, and the rules follow', () => {
    const columns = [choice('Income', ''), choice('Mood', 'oneOf', 'Angry, Calm')];
    const survey = surveyOf(ENGLISH, { columns });
    expect(statementsOf(survey)).toEqual(['Gold += SUM(Regions, Tax) - Upkeep']);
    expect(survey.drafted.columns).toContainEqual(
      expect.objectContaining({ column: 'Mood', is: 'one of: Angry, Calm', seenBy: 'everyone' }),
    );
  });

  test('a tab and a rule', () => {
    const rules = [{ id: 'Factions!Gold', wanted: false }];
    const { drafted } = surveyOf(ENGLISH, { skipped: ['Regions'], rules });
    expect(new Set(drafted.columns.map(({ tab }) => tab))).toEqual(new Set(['Factions']));
    expect(drafted.rules).toEqual([]);
  });

  test('with a mistake, which is shown beside it and cannot be accepted', () => {
    const book = sheetOf(ENGLISH);
    const rules = [{ id: 'Factions!Gold', wanted: true, do: 'Gold += Incme' }];
    const survey = book.ok({ call: 'surveySheet', rules });
    expect(survey.rules[0].mistakes).toEqual([expect.stringContaining('Income')]);
    expect(book.call({ call: 'adoptSheet', ...survey.drafted, language: 'en' }).ok).toBe(false);
    expect(book.titles()).toEqual(['Factions', 'Regions']);
  });
});
