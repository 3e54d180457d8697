import { maySee } from '../../../../src/engine/audience';
import { say } from '../../../../src/engine/text/language';
import { pregnancies } from '../../../../src/rulebooks/empire/characters/pregnancies';
import { ODDS } from '../../../../src/rulebooks/empire/espionage/kinds';
import { networks } from '../../../../src/rulebooks/empire/espionage/networks';
import { plots } from '../../../../src/rulebooks/empire/espionage/plot-table';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { relations } from '../../../../src/rulebooks/empire/tables/relations';
import { rollsOf } from '../../../support/game';
import { rolledFor, toldTo } from '../../audiences';
import { answered, heardBy, openDecisions, threeCourts } from '../diplomacy/court';
import { CALM, changeBy } from '../realm';

const [RULE, INFORMATION, ASSAULT] = [
  'empire/plots',
  'empire/plot-information',
  'empire/plot-assault',
];

const ready = (network = 150) =>
  threeCourts({}, { funds: 1000, food: 1000, gems: 77 })
    .with(networks, { faction: 'Arden', host: 'Brenn', network })
    .with(
      characters,
      { character: 'Osric', faction: 'Brenn', role: 'ruler', martial: 40 },
      { character: 'Maud', faction: 'Brenn', role: 'heir', martial: 5 },
    );
const succeeding = (line, game = ready()) =>
  game.order('Arden', `plot ${line}`).advance({ ...CALM, [RULE]: 1 });

/** Every sentence, ledger line and roll of the plots that Brenn can see, with its audience. */
function seenByVictim({ outcome: { events, ledger, rolls } }) {
  return [...events, ...ledger, ...rolls]
    .filter(
      ({ rule, audience }) =>
        rule.startsWith('empire/plot') && maySee({ sides: ['Brenn'] }, audience),
    )
    .map((each) =>
      JSON.stringify({ ...each, text: each.label ?? say(each.text ?? each.working, 'en') }),
    )
    .join('\n');
}

describe.each([
  ['information', 'stocks', 50, 75, 25],
  ['rumours', 'Fenwick', 75, 60, 30],
  ['sabotage', 'Fenwick', 100, 50, 35],
  ['assault', 'the heir', 150, 25, 50],
])('empire/plots: %s', (kind, target, cost, success, discovery) => {
  const rolling = (first, second, network = cost) =>
    ready(network)
      .order('Arden', `plot ${kind} against Brenn ${target}`)
      .advance({
        ...CALM,
        [`${RULE} Arden ${kind} Brenn success`]: first,
        [`${RULE} Arden ${kind} Brenn discovery`]: second,
      });

  test(`succeeds on ${success}, and the victim never learns by whom`, () => {
    const after = rolling(success, 1);
    expect(after.get(networks, 'Arden', 'Brenn').network).toBe(0);
    expect(after.rows(plots)).toHaveLength(1);
    expect(seenByVictim(after)).toBe('');
    const settled = after.advance(CALM);
    expect(settled.rows(plots)).toEqual([]);
    expect(seenByVictim(settled)).not.toContain('Arden');
  });

  test(`a failure is paid for, and discovered on ${discovery} but not above`, () => {
    const [caught, unnoticed] = [
      rolling(success + 1, discovery),
      rolling(success + 1, discovery + 1),
    ];
    for (const after of [caught, unnoticed]) {
      expect([after.get(networks, 'Arden', 'Brenn').network, after.rows(plots)]).toEqual([0, []]);
    }
    expect(heardBy(caught, 'Brenn', RULE)).toEqual([`Brenn foils a plot of Arden: ${kind}.`]);
    expect(heardBy(caught, 'Cael', RULE)).toEqual([]);
    expect(caught.get(relations, 'Arden', 'Brenn').opinion).toBe(-15);
    expect(seenByVictim(unnoticed)).toBe('');
  });

  test(`a network of ${cost - 1} is too small, and is kept`, () => {
    const after = rolling(1, 1, cost - 1);
    expect(after.rejections()).toEqual([expect.stringContaining(`a network of ${cost}`)]);
    expect(after.ledger(RULE)).toEqual([]);
  });
});

describe('empire/plots', () => {
  test.each([
    ['rumours Brenn', 'Add the target'],
    ['rumours Brenn Oakvale', 'does not belong to Brenn'],
    ['assault Brenn Fenwick', 'not on a region'],
    ['sabotage Arden Oakvale', 'your own faction'],
  ])('%s is rejected', (line, why) => {
    const after = succeeding(line);
    expect([after.rejections(), after.ledger(RULE)]).toEqual([[expect.stringContaining(why)], []]);
  });

  test('an order does not reveal whether its target exists', () => {
    const [real, invented] = ['Maud', 'Zed'].map((name) => succeeding(`assault Brenn ${name}`));
    const echo = ({ outcome }) =>
      outcome.orders.map((item) => [item.state, say(item.outcome, 'en')]);
    expect(echo(invented)).toEqual(echo(real));
    expect(openDecisions(invented, ASSAULT)[0].suggested).toBe('nothing');
  });

  test('the suggestion falls on the region named, unless the GM rewrites it', () => {
    const asked = succeeding('rumours against Brenn in Fenwick');
    expect(changeBy(asked.advance(CALM), RULE, 'Fenwick', 'control')).toBe(-15);
    const rewritten = answered(asked, RULE, 'funds -40').advance(CALM);
    expect(rewritten.ledger(RULE)).toMatchObject([
      { key: ['Brenn'], column: 'funds', change: -40 },
    ]);
    expect(seenByVictim(answered(asked, RULE, '-').advance(CALM))).toBe('');
  });

  test('two like plots in a turn are two decisions', () => {
    const after = succeeding(
      'rumours Brenn Fenwick',
      ready().order('Arden', 'plot rumours Brenn Maud'),
    );
    expect(openDecisions(after, RULE)).toHaveLength(2);
  });
});

test('empire/plot-information tells the plotter alone the fact, or what the GM wrote', () => {
  const asked = succeeding('information Brenn their treasury');
  const after = asked.advance(CALM);
  expect(heardBy(after, 'Arden', INFORMATION)).toEqual([expect.stringContaining('Gems 77')]);
  expect(seenByVictim(after)).toBe('');
  expect(answered(asked, INFORMATION, 'The king is ill.').advance(CALM).told(INFORMATION)).toEqual([
    'Your network in Brenn reports. The king is ill.',
  ]);
});

describe('empire/plot-assault', () => {
  test.each([
    ['Osric', 'Osric', { martial: 30 }],
    ['wound the heir', 'Maud', { martial: 1 }],
    ['kill the heir', 'Maud', { role: 'dead' }],
    ['kidnap Maud', 'Maud', { faction: 'Arden', role: 'courtier' }],
    ['kill the ruler', 'Osric', { role: 'ruler', martial: 30 }],
  ])('"%s", left to the suggestion, leaves %s with %j', (target, name, cells) => {
    const after = succeeding(`assault Brenn ${target}`).advance(CALM);
    expect(after.get(characters, name)).toMatchObject(cells);
    expect(seenByVictim(after)).not.toContain('Arden');
  });

  test('a captive leaves her office behind, and takes her unborn child', () => {
    const before = ready()
      .edit(characters, 'Maud', { office: 'Treasurer' })
      .with(pregnancies, { mother: 'Maud', faction: 'Brenn', due: 9 });
    const after = succeeding('assault Brenn kidnap Maud', before).advance(CALM);
    expect(after.get(characters, 'Maud')).toMatchObject({ faction: 'Arden', office: null });
    expect(after.get(pregnancies, 'Maud').faction).toBe('Arden');
  });

  test('a ruler dies if the GM says so', () => {
    const after = answered(succeeding('assault Brenn ruler'), ASSAULT, 'kill').advance(CALM);
    expect(after.get(characters, 'Osric').role).toBe('dead');
  });

  test('a robbery moves 150 funds', () => {
    const after = succeeding('assault Brenn rob the ruler').advance(CALM);
    expect(['Arden', 'Brenn'].map((side) => changeBy(after, ASSAULT, side, 'funds'))).toEqual([
      150, -150,
    ]);
  });

  test('an agent who is struck loses their post', () => {
    const before = ready().with(agents, {
      faction: 'Brenn',
      agent: 'diplomat',
      number: 1,
      host: 'Cael',
    });
    const after = succeeding('assault Brenn their diplomat', before).advance(CALM);
    expect(after.where(agents, 'faction', 'Brenn')).toEqual([]);
  });
});

describe('empire/plot-assault: who suffers, and who is told', () => {
  test('of two diplomats, it is the one at the plotter’s court', () => {
    const diplomat = (number, host) => ({ faction: 'Brenn', agent: 'diplomat', number, host });
    const before = ready()
      .edit(factions, 'Brenn', { diplomaticTech: 5 })
      .with(agents, diplomat(1, 'Cael'), diplomat(2, 'Arden'));
    const after = succeeding('assault Brenn their diplomat', before).advance(CALM);
    expect(after.where(agents, 'faction', 'Brenn')).toMatchObject([{ host: 'Cael' }]);
  });

  test('a robbery takes no more than the victim has', () => {
    const asked = succeeding('assault Brenn rob the ruler').edit(factions, 'Brenn', { funds: 40 });
    expect(changeBy(asked.advance(CALM), ASSAULT, 'Arden', 'funds')).toBe(40);
  });

  test('a blow is told to each side apart, and a miss to the plotter alone', () => {
    const asked = succeeding('assault Brenn Maud');
    expect(openDecisions(asked, ASSAULT)).toMatchObject([{ side: 'Brenn' }]);
    expect(toldTo(asked.advance(CALM), ASSAULT)).toEqual(['Brenn', 'Arden']);
    expect(toldTo(answered(asked, ASSAULT, 'nothing').advance(CALM), ASSAULT)).toEqual(['Arden']);
  });
});

test('empire/plot-information: a topic that is not named is drawn, unseen by the victim', () => {
  const after = succeeding('information Brenn anything at all');
  expect(rolledFor(after, INFORMATION)).toEqual(['Arden']);
  expect(rollsOf(after, INFORMATION)[0].label).toBe(`${INFORMATION} Arden topic Brenn`);
});

test('empire/plots: what a house rule gives no chance is not rolled', () => {
  const after = succeeding('rumours Brenn Fenwick', ready().houseRule(ODDS.rumours.success, 0));
  expect(rollsOf(after, RULE).map(({ subject }) => subject.at(-1))).toEqual(['discovery']);
});
