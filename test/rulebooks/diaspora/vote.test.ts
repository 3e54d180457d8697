import { maySee } from '../../../src/engine/audience';
import { LANGUAGES, say } from '../../../src/engine/text/language';
import { visibleRows } from '../../../src/engine/view';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { publicShares, warMajority } from '../../../src/rulebooks/diaspora/house-rules';
import { diasporas, influence, patrons } from '../../../src/rulebooks/diaspora/tables';
import { cityWith } from './city';

const WAR = 'vote Orcs attack Goblins';
const orcs = (vasya, petya) => cityWith(['Orcs', 'Vasya', vasya], ['Orcs', 'Petya', petya]);
const bothForWar = (game) => game.order('Vasya', WAR).order('Petya', WAR);
const battles = (game) => game.advance().told('diaspora/battle').length;

describe('diaspora/vote', () => {
  test.each([
    [0.3, 0.15, 0],
    [0.3, 0.2, 0],
    [0.166666666666667, 0.333333333333334, 0],
    [0.3, 0.200001, 1],
    [0.3, 0.21, 1],
  ])('shares of %d and %d for war bring %d battles', (vasya, petya, count) => {
    expect(battles(bothForWar(orcs(vasya, petya)))).toBe(count);
  });

  test('counts the shares held before this turn’s investments', () => {
    expect(battles(orcs(0.5, 0).order('Vasya', 'invest Orcs all', WAR))).toBe(0);
    expect(battles(orcs(0.51, 0).order('Petya', 'invest Orcs all').order('Vasya', WAR))).toBe(1);
  });

  test('a silent patron is for peace, and two targets do not add up', () => {
    const game = orcs(0.4, 0.4).order('Vasya', WAR);
    expect([battles(game), battles(game.order('Petya', 'vote Orcs attack Elves'))]).toEqual([0, 0]);
  });

  test('the last order in a race stands, and a repeated one counts once', () => {
    const changed = orcs(0.6, 0).order('Vasya', WAR, 'vote Orcs peace');
    expect(battles(changed)).toBe(0);
    expect(changed.advance().told()[0]).toContain('replaced by your later vote');
    expect(battles(orcs(0.3, 0).order('Vasya', WAR, WAR))).toBe(0);
  });

  test('a war lasts one battle', () => {
    expect(battles(orcs(1, 0).order('Vasya', 'invest Orcs all', WAR).advance())).toBe(0);
  });

  test('a house rule raises the majority', () => {
    expect(battles(orcs(0.6, 0).houseRule(warMajority, 0.6).order('Vasya', WAR))).toBe(0);
  });

  test.each([
    ['vote Orcs attack Orcs', 'cannot attack itself'],
    ['vote Orcs attack', 'Write “vote RACE attack TARGET”'],
    ['vote Orcs peace Goblins', 'Write “vote RACE attack TARGET”'],
    ['vote Orcs attack Elves', 'Elves are extinct'],
  ])('“%s” is rejected, and the vote before it stands', (line, reason) => {
    const game = orcs(0.6, 0).edit(diasporas, 'Elves', { population: 0 }).order('Vasya', WAR, line);
    expect(game.advance().rejections()[0]).toContain(reason);
    expect(battles(game)).toBe(1);
  });
});

describe('diaspora/ballot', () => {
  /** All that a turn shows to a viewer. */
  function seenBy(sides, game) {
    const played = game.advance();
    const seen = ({ audience }) => maySee({ sides }, audience);
    return {
      report: played.outcome.events
        .filter(seen)
        .flatMap(({ text }) => LANGUAGES.map((language) => say(text, language))),
      ledger: played.ledger().filter(seen),
      tables: diaspora.tables.map((table) => visibleRows(played, { sides }, table)),
    };
  }

  test('the totals are public, in whole percents', () => {
    const game = orcs(0.304, 0.157).order('Vasya', WAR).order('Petya', 'vote Orcs attack Elves');
    expect(seenBy([], game).report).toContain(
      'Orcs vote 54% for peace, 16% for war on Elves, 30% for war on Goblins: peace holds.',
    );
  });

  test('a vote too small to make a whole percent leaves no trace', () => {
    expect(seenBy([], orcs(0.004, 0).order('Vasya', WAR))).toEqual(seenBy([], orcs(0.004, 0)));
  });

  test('neither the public nor a rival can tell who holds, paid or voted what', () => {
    const plot = (voter, other) =>
      cityWith(['Orcs', voter, 0.6], ['Orcs', other, 0.1], ['Orcs', 'Kolya', 0.2])
        .with(patrons, { patron: 'Kolya', money: 100 })
        .order(voter, WAR, 'invest Orcs 30k', 'invest Elves 90k');
    for (const sides of [[], ['Kolya']]) {
      expect(seenBy(sides, plot('Vasya', 'Petya'))).toEqual(seenBy(sides, plot('Petya', 'Vasya')));
    }
  });

  test('the switch makes shares public, but not money, investments or votes', () => {
    const game = orcs(0.6, 0.1)
      .houseRule(publicShares, true)
      .order('Vasya', WAR, 'invest Orcs 30k');
    expect(visibleRows(game, { sides: [] }, influence).map(({ share }) => share)).toEqual([
      0.1, 0.6,
    ]);
    const { report, ledger, tables } = seenBy([], game);
    expect(JSON.stringify([report, ledger])).not.toContain('Vasya');
    expect(JSON.stringify(tables)).not.toContain('money');
  });
});

test('diaspora/ballot: a motion shows from 0.5%, which is the least that rounds to a whole percent', () => {
  const shown = (share) =>
    orcs(share, 0).order('Vasya', WAR).advance().told('diaspora/ballot').join();
  expect(shown(0.005)).toContain('1% for war on Goblins');
  expect(shown(0.004)).not.toContain('for war');
});
