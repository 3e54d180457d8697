import { RULEBOOKS } from '../../../src/rulebooks';
import { demoPosition } from '../../conformance/campaigns';
import { gameAt } from '../../support/game';
import { ownGame } from '../../support/own';

const played = (game) => [1, 2].reduce((soFar) => soFar.advance({}, { autopilot: true }), game);

describe.each(RULEBOOKS)('$id with rules of the GM’s own', (rulebook) => {
  const base = gameAt([rulebook], demoPosition([rulebook], 'en', 'steps'));
  const game = ownGame({ definitions: {} }, base);

  test('plays as it does alone while there are none', () => {
    expect(
      played(game)
        .ledger()
        .map(({ rule, key, change }) => [rule, key, change]),
    ).toEqual(
      played(base)
        .ledger()
        .map(({ rule, key, change }) => [rule, key, change]),
    );
  });

  test.each(game.rulebooks[1].rules.houseRules)('plays on with $id off', (houseRule) => {
    expect(played(game.houseRule(houseRule, false)).problems()).toEqual([]);
  });
});
