import { say } from '../../../src/engine/text/language';
import { city, cityWith, money, population, share } from '../../rulebooks/diaspora/city';

const adjusted = (line, game = city()) => game.order('GM', line).advance();

describe('gm/adjust', () => {
  test.each([
    ['adjust Vasya money +500 prize', 50_500, 'prize'],
    ['adjust Vasya money 500 prize (best map)', 50_500, 'prize (best map)'],
    ['adjust Vasya money -5 000 for the special vote', 45_000, 'for the special vote'],
    ['adjust Vasya money -10% "tax"', 45_000, 'tax'],
    ['adjust Vasya money +500, 100 years of peace', 50_500, '100 years of peace'],
    ['поправка Vasya деньги +5к «Весна» в городе', 55_000, '«Весна» в городе'],
    ['Vasya의 자금을 +1만 상금 조정', 60_000, '상금'],
    ['ajuster Vasya argent −500 amende', 49_500, 'amende'],
  ])('“%s” leaves %d, with its reason in the ledger', (line, after, working) => {
    const played = adjusted(line);
    expect(money(played, 'Vasya')).toBe(after);
    expect(played.ledger('gm/adjust')).toMatchObject([{ before: 50_000, after, working }]);
  });

  test('comes before the players’ orders, wherever its row is', () => {
    const game = city().order('Vasya', 'invest Orcs 60k');
    expect(adjusted('adjust Vasya money +10k loan', game).rejections()).toEqual([]);
  });

  test('changes a share that has no row yet by points, and the turn then halves it', () => {
    expect(share(adjusted('adjust Orcs Vasya share +30% marriage'), 'Orcs', 'Vasya')).toBe(0.15);
  });

  test('is told to those who may see the stock', () => {
    const played = adjusted(
      'adjust Orcs population -20% plague',
      city().order('ГМ', 'adjust Vasya money +1 gift'),
    );
    const told = played.outcome.events.filter(({ rule }) => rule === 'gm/adjust');
    expect(told.map(({ audience }) => audience)).toEqual([{ sides: ['Vasya'] }, 'public']);
    expect(say(told[1].text, 'en')).toBe(
      'The GM changes Population of Orcs by -20,000, to 80,000: plague',
    );
    expect(population(played, 'Orcs')).toBe(90_000);
  });

  test.each([
    ['adjust Vasya money -50001 fine', 'That would make it -1'],
    ['adjust Vasya money +0.5 tip', 'must be a whole number'],
    ['adjust Vasya money +500', 'Something is missing: REASON.'],
    ['adjust Vasya money +5 000', 'Something is missing: REASON.'],
    ['adjust Vasja money +500 prize', 'Did you mean “Vasya”?'],
    ['adjust Vasya money +1,000 prize', 'thousands or decimals'],
    ['adjust Vasya money to 500 reset', 'Write “adjust'],
    ['adjust Vasya money = 500 reset', 'Write “adjust'],
    ['поправка Vasya деньги +500 к празднику', 'It could mean more than one thing'],
    ['adjust Orcs Vasya share +5 marriage', 'write the change with a percent sign'],
    ['adjust Orcs Vasya share +50% marriage', 'add up to 110%'],
  ])('“%s” is rejected and changes nothing', (line, reason) => {
    const game = cityWith(['Orcs', 'Petya', 0.6]);
    const played = adjusted(line, game);
    expect(played.rejections()[0]).toContain(reason);
    expect(played.position.tables).toMatchObject(game.advance().position.tables);
    expect(played.outcome.orders[0].audience).toBe('gm');
  });
});
