import { linkedBy } from '../../../src/engine';
import { LANGUAGES } from '../../../src/engine/text/language';
import { RULEBOOKS } from '../../../src/rulebooks';
import { civilization } from '../../../src/rulebooks/civilization';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { influence } from '../../../src/rulebooks/diaspora/tables';
import { empire } from '../../../src/rulebooks/empire';
import { regions } from '../../../src/rulebooks/empire/tables/regions';
import { islands as islandsBook } from '../../../src/rulebooks/islands';
import { islands } from '../../../src/rulebooks/islands/tables/islands';
import { kiero } from '../../../src/rulebooks/kiero';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { LINKS } from '../../../src/rulebooks/links';
import { demoPosition } from '../../conformance/campaigns';
import { gameAt } from '../../support/game';
import { CALM, changeBy } from '../empire/realm';

const demo = (rulebooks, language = 'en') =>
  gameAt(rulebooks, demoPosition(rulebooks, language, 'one'));

test('with no links, each rulebook gives exactly what it gives alone', () => {
  const apart = RULEBOOKS.map((rulebook) => ({ ...rulebook, links: undefined }));
  const twoTurns = (start) =>
    start.advance({}, { autopilot: true }).advance({}, { autopilot: true });
  const together = twoTurns(gameAt(linkedBy(LINKS, apart), demo(apart).position));
  const shareOf = ({ id, tables }, after) => ({
    rows: tables.map((table) => after.rows(table)),
    ledger: after.ledger().filter(({ table }) => tables.some((each) => each.id === table)),
    told: after.told().filter((_, index) => after.outcome.events[index].section === id),
  });
  for (const rulebook of apart) {
    expect(shareOf(rulebook, together)).toEqual(shareOf(rulebook, twoTurns(demo([rulebook]))));
  }
  expect(together.position.tables.links).toBeUndefined();
});

test('links give the same whichever rulebook is settled first', () => {
  const linked = (rulebooks) =>
    gameAt(rulebooks, demo(RULEBOOKS).position)
      .advance()
      .ledger()
      .filter(({ rule }) => rule in LINKS.presentation.ruleTexts)
      .map((line) => JSON.stringify(line))
      .sort();
  expect(linked(RULEBOOKS).length).toBeGreaterThan(4);
  expect(linked(RULEBOOKS.toReversed())).toEqual(linked(RULEBOOKS));
});

describe('the demo of all rulebooks', () => {
  const MARCH = 'Frostford';
  const RAID = { ...CALM, 'empire/raid Velmark 1 chance': 1, 'empire/raid Velmark 1 loot': 5 };
  /** An ordinary roll, which fails only with the raid's -4. */
  const HARVEST = { ...CALM, 'kiero/quality': 7, 'kiero/stewardship': 12 };

  test.each(LANGUAGES)('in %s a raid leads to a failed harvest, and that to a riot', (language) => {
    const start = demo(RULEBOOKS, language);
    const [march] = start.names(regions).named(MARCH);
    const [ashford] = start.names(domains).named('Ashford');
    const peace = (from) => from.order('Velmark', 'pass');

    const raided = start.advance({ ...RAID, 'kiero/quality': 10, 'kiero/stewardship': 10 });
    expect(raided.get(domains, ashford)).toMatchObject({ raid: 'large' });
    expect(raided.told('links/land', language)).toEqual([expect.stringContaining(march)]);

    const starved = peace(raided).advance(HARVEST);
    // The scrub employs 1,900 families and the marsh 1,300, who each lose 0.3 - 0.1.
    expect(changeBy(starved, 'kiero/yield', ashford, 'food')).toBe(-640);
    expect(changeBy(starved, 'links/land', march, 'control')).toBe(-15);
    expect(starved.told('empire/unrest')).toEqual([]);

    const risen = peace(starved).advance({ ...CALM, 'empire/unrest': 1 });
    // The outbreak, and the question that it puts to the GM.
    const there = expect.stringContaining(march);
    expect(risen.told('empire/unrest', language)).toEqual([there, there]);
  });

  test('without the raid, the same harvest brings no shortage', () => {
    const spared = demo(RULEBOOKS)
      .advance({
        ...RAID,
        'empire/raid Velmark 1 chance': 100,
        'kiero/quality': 10,
        'kiero/stewardship': 10,
      })
      .advance(HARVEST);
    expect(spared.ledger('links/land')).toEqual([]);
  });

  test('an island’s finds join a nation’s next budget', () => {
    const start = demo(linkedBy(LINKS, [diaspora, kiero, empire, civilization, islandsBook])).edit(
      islands,
      'Skyhold',
      { ore: 1000 },
    );
    const [first, alone] = [start, start.edit(islands, 'Skyhold', { ore: 0 })].map((each) =>
      each.advance(CALM),
    );
    const sent = changeBy(first, 'links/transfer', 'Rome', 'resource');
    expect(sent).toBeGreaterThanOrEqual(500);
    expect(changeBy(first, 'links/transfer', 'Skyhold', 'ore')).toBe(-sent);
    expect(first.get(nations, 'Rome').resource - alone.get(nations, 'Rome').resource).toBe(500);
  });

  test('Anatolin’s treasury buys influence in the capital', () => {
    const first = demo(RULEBOOKS).advance(CALM);
    expect(changeBy(first, 'links/transfer', 'Silk Guild', 'money')).toBe(50 * 400);
    const second = first.order('Silk Guild', 'invest Hobbits 20000').advance(CALM);
    expect(second.get(influence, 'Hobbits', 'Silk Guild').share).toBeGreaterThan(0);
  });
});
