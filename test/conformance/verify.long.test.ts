import { ADVANCE, demo, NEW_DICE } from '../campaign/actions/gm';
import { verified } from '../campaign/features/verify/auditor';
import { CAMPAIGNS } from './campaigns';

const AUTOPILOT = { kind: 'advance', autopilot: true } as const;

describe.each(CAMPAIGNS)('$demo', ({ demo: name, rulebooks }) => {
  let book;
  beforeAll(() => {
    const menuCommands = rulebooks.flatMap(({ id: rulebook, rules: { menuCommands = [] } }) =>
      menuCommands.map(({ id: errand }) => ({ kind: 'errand', rulebook, errand })),
    );
    book = demo(name, ...menuCommands, ADVANCE, AUTOPILOT, NEW_DICE, AUTOPILOT);
  }, 180_000);

  test('verifies in full, and shows no edit that nobody made', () => {
    expect(verified(book)).toMatchObject({ passed: true, failure: [], unchecked: [], edit: [] });
  });

  test('can be forecast, which changes nothing', () => {
    const before = JSON.stringify(book.state);
    const question = { turns: 2, runs: 1, autopilot: true, seed: 'test' };
    const { runs: played, game } = book.ok({ call: 'forecastRuns', ...question });
    const { figures } = book.ok({ call: 'forecast', ...question, game, played });
    expect(played[0][0].stopped).toBeUndefined();
    expect(figures.length).toBeGreaterThanOrEqual(rulebooks.length);
    expect(JSON.stringify(book.state)).toBe(before);
  });
});
