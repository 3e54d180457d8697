import { say } from '../../../../src/engine';
import {
  checkStatements,
  checkTemplate,
  execute,
  namesAt,
  render,
} from '../../../../src/rulebooks/own/notation';
import { done, mistakesIn, ok, SAMPLE, SampleGame, scope, scopeOf } from './support';

const [GOLD, GRAIN] = ['Nordmark.Gold by 1', 'Nordmark.Grain by 2'];

describe('statements', () => {
  test.each([
    ['', []],
    ['Gold += 5; Gold -= Gold / 5', ['Nordmark.Gold by 5', 'Nordmark.Gold by -21']],
    ['=Gold + = 1;\r\n\nGrain −= -2;', [GOLD, GRAIN]],
    ['Gold += MIN(1; 2); Grain += 1 +\n 1', [GOLD, GRAIN]],
    ['Gold=-5', ['Nordmark.Gold = -5']],
    ['Ally.Gold += 0,5', ['Sarn.Gold by 0.5']],
    ['FIND(Regions, NOT(Mine)).Mine = TRUE', ['Fen.Mine = true']],
    ['Ally.Ally.Gold += Ally.Ally.Gold; Ally.Ally.Mood = Poor; remove FIND(Regions, FALSE)', []],
    ['Mood += 1', ['Nordmark.Mood by 1']],
    ['Mood = IF(Gold > 5, Booming, "poor")', ['Nordmark.Mood = 2']],
    ['Ally = ""; Ally = "sarn"', ['Nordmark.Ally = null', 'Nordmark.Ally = Sarn']],
    ['let r = 1d20; Gold += R + r', ['Nordmark.Gold by 20']],
    ['let x = 1; if Gold > 5: x += 2; x -= 1; Grain += x', [GRAIN]],
    ['let best = TOP(Regions, Tax)\nbest.Owner = Ally', ['Hollow.Owner = Sarn']],
    ['if Gold > 5: Gold += 1', [GOLD]],
    ['if Gold < 5: Gold += 1; Grain += 2', [GRAIN]],
    ['if Gold < 5: (Gold += 1; Grain += 2)', []],
    ['if Gold > 5:\n  Gold += 1\n  Grain += 2', [GOLD, GRAIN]],
    ['if Gold < 5:\n  Gold += 9\n  Gold += 9\nGrain += 2', [GRAIN]],
    ['if Gold < 5:\nGold += 1\nGrain += 2', [GRAIN]],
    ['IF(Gold < 0,5) THEN Gold += 1 ELSE Grain += 2', [GRAIN]],
    ['if FALSE: Gold += 9\nelse if TRUE: Gold += 1\nelse: Gold += 9', [GOLD]],
    ['if FALSE:\n  if TRUE: Gold += 9\nelse:\n  Grain += 2', [GRAIN]],
    ['if TRUE: if FALSE: Gold += 9', []],
    [
      'add Regions(Region = "New " & TURN, Owner = Faction, Tax = 0,5)',
      ['add Regions Region=New 3,Owner=Nordmark,Tax=0.5'],
    ],
    ['add Regions(\n Owner = "Sarn";\n Mine = Gold = 100\n)', ['add Regions Owner=Sarn,Mine=true']],
    ['remove FIND(Regions, Mine)', ['remove Hollow']],
    ['ask “May {Faction} spend {Gold / 2}?”', ['ask May Nordmark spend 50?']],
    ['пусть х = 1; если х = 1, то Gold += х иначе Gold += 9', [GOLD]],
    ['soit Or = 2\nsoit x = Or\nsi Or > 1 ou Or < 0 : Grain += x', [GRAIN]],
    ['soit x = 2\nsi x > 1 et x < 3 : Grain += x', [GRAIN]],
    ['변수 값 = 1; 만약 값 = 1: Gold += 값', [GOLD]],
  ])('%j', (text, deeds) => expect(done(text)).toEqual(deeds));

  test('a column may have a keyword’s name', () => {
    const columns = [
      ['Lot', { is: 'text' }],
      ['Ask', { is: 'number' }],
    ];
    expect(done('Ask += Ask', { Lots: { columns, rows: [['One', 4]] } })).toEqual(['One.Ask by 4']);
  });

  test('its lets serve a later cell, and it tells what it writes', () => {
    const cost = ok(checkStatements('let price = Gold / 4; Gold -= price', scope));
    expect(cost.writes).toEqual([{ tab: 'Factions', column: 'Gold' }]);
    const later = { ...scope, slots: cost.lets };
    const frame = new SampleGame(SAMPLE).frame();
    execute(cost, frame);
    const said = render(ok(checkTemplate('Paid {price}, kept {Gold}.', later, 'owner')), frame);
    expect(say(said, 'en')).toBe('Paid 25, kept 75.');
  });
});

describe('a message', () => {
  test.each([
    ['{Faction} is {Mood} at {[Tax rate]}, {Gold > 5}.', 'Nordmark is Stable at 10%, yes.'],
    ['{{Gold}} {Gold * 100} {Ally.Ally}', '{Gold} 10,000 —'],
    ['{IF(Gold > 5, "rich}", "poor")}', 'rich}'],
    ['{Gold:+} {[Tax rate]:+} {1 / 4:%}', '+100 +10% 25%'],
    ['{1|army|armies} {2|army|armies} {5|ход|хода|ходов}', 'army armies ходов'],
    ['{"고려":이/가} {"조선":이/가}', '고려가 조선이'],
    ['It’s "50%" <b>=1+1</b>', 'It’s "50%" <b>=1+1</b>'],
  ])('%s', (text, said) => {
    const template = ok(checkTemplate(text, scope, 'gm'));
    expect(say(render(template, new SampleGame(SAMPLE).frame()), 'en')).toBe(said);
  });

  test('keeps the values that it was rendered with', () => {
    const frame = new SampleGame(SAMPLE).frame();
    const said = render(ok(checkTemplate('{Gold / 8}', scope, 'gm')), frame);
    execute(ok(checkStatements('Gold = 0', scope)), frame);
    expect(say(said, 'fr')).toBe('12,5');
  });
});

describe('secrets', () => {
  const NUMBER = { is: 'number' };
  const secretive = scopeOf({
    Factions: { ...SAMPLE.Factions, columns: [...SAMPLE.Factions.columns, ['Plot', NUMBER, 'gm']] },
    Regions: SAMPLE.Regions,
    Spies: {
      columns: [
        ['Spy', { is: 'text' }, 'owner'],
        ['Owner', { is: 'row', tab: 'Factions' }, 'owner'],
        ['Skill', NUMBER, 'owner'],
      ],
      owner: 'Owner',
    },
  });
  const spy = { is: 'row', tab: 'Spies' };
  const slots = [
    { name: 'mine', type: spy, own: true },
    { name: 'any', type: spy },
  ];

  /** The widest audience that may be told. */
  function audienceOf(blank, statements = '', current = 0) {
    const here = { ...secretive, slots, current: secretive.tabs[current] };
    const { lets } = ok(checkStatements(statements, here));
    const later = { ...here, slots: [...slots, ...lets] };
    return ['everyone', 'owner', 'gm'].find(
      (seenBy) => checkTemplate(`{${blank}}`, later, seenBy).ok,
    );
  }

  test.each([
    ['Faction & Mood & 1d6', '', 'everyone'],
    ['Gold', '', 'owner'],
    ['IF(Plot > 0, 1, 2)', '', 'gm'],
    ['Ally.Gold', '', 'gm'],
    ['COUNT(Spies)', '', 'owner'],
    ['COUNT(ALL(Spies))', '', 'gm'],
    ['COUNT(Ally.Spies)', '', 'gm'],
    ['SUM(Regions, Owner.Gold)', '', 'owner'],
    ['SUM(ALL(Regions), Owner.Gold)', '', 'gm'],
    ['PICK(Spies)', '', 'gm'],
    ['mine.Skill', '', 'owner'],
    ['any.Skill', '', 'gm'],
    ['x', 'let x = Plot', 'gm'],
    ['x', 'let x = 0; if Plot > 0: x = 1', 'gm'],
    ['x', 'let x = 0; if Gold > 0: x = 1', 'owner'],
    ['x.Skill', 'let x = mine', 'owner'],
    ['x.Skill', 'let x = mine; if TURN > 1: x = any', 'gm'],
  ])('%s after “%s” is for %s', (blank, statements, audience) => {
    expect(audienceOf(blank, statements)).toBe(audience);
  });

  test('a region’s owner may see its own gold', () => {
    expect(audienceOf('Owner.Gold', '', 1)).toBe('owner');
  });

  test('the mistake points at the secret', () => {
    const text = '{Faction} has {1 + Gold}.';
    expect(mistakesIn(text, checkTemplate(text, scope, 'everyone'))).toEqual([
      ['Gold', expect.stringContaining('Only its owner may see “Gold”')],
    ]);
  });

  test('a working is as secret as what it reads', () => {
    const game = new SampleGame(SAMPLE);
    execute(
      ok(checkStatements('Gold += 1; Gold += Grain; Gold += Ally.Gold', scope)),
      game.frame(),
    );
    expect(game.deeds.map(({ why }) => why.seenBy)).toEqual(['everyone', 'owner', 'gm']);
  });
});

describe('the names at a place', () => {
  const at = (text, language = 'en', here = scope) =>
    namesAt(text, text.length, here, language).map(({ insert }) => insert);

  test('start with the row’s columns, as they must be typed', () => {
    expect(at('Gold += Gr').slice(0, 4)).toEqual(['Faction', 'Gold', 'Grain', '[Tax rate]']);
    expect(at('Gold += ')).toEqual(expect.arrayContaining(['Regions', 'SUM(', 'TURN']));
    expect(at('Gold += ')).not.toContain('let ');
    expect(at('Gold += 1; ', 'ru')).toEqual(expect.arrayContaining(['пусть ', 'СУММ(']));
  });

  test.each([
    'let r = FIND(Regions)\nGold += r.',
    'Gold += 2 * TOP(ALL(Regions), Tax).Ta',
    'It’s "{Faction}’s, at {FIND(Regions).',
  ])('after the dot of %j are that row’s columns', (text) => {
    expect(at(text)).toEqual(['Region', 'Owner', 'Tax', 'Farms', 'Mine']);
  });

  test('inside a sum start with its tab’s', () => {
    expect(at('SUM(ALL(Regions), 2 * (')[0]).toBe('Region');
    expect(at('SUM(Regions, Tax) + ')[0]).toBe('Faction');
  });

  test('leave out chance where there is none', () => {
    expect(at('', 'en', { ...scope, dice: false })).not.toContain('CHANCE(');
  });
});
