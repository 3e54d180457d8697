/** A map, orders, and the squads after the turn. `world.ts` explains the notation; `/` ends a row. */
import { squads } from '../../../src/rulebooks/civilization/tables/squads';
import { knowledge } from '../../../src/rulebooks/civilization/tables/technologies';
import { rollsOf } from '../../support/game';
import { toldTo } from '../audiences';
import { CALM, NAMES, squadsIn, squadsOn, world } from './world';

/** `R A1 C1` is Rome's “move A1 C1”. */
function play(before, orders, { wars = '', knows = [], turns = 1, dice = {} }) {
  let now = world(before, { wars }).with(
    knowledge,
    ...knows.map((technology) => ({ nation: 'Rome', technology })),
  );
  for (const line of orders.split('; ')) {
    const [side, rest] = [NAMES[line[0].toLowerCase()], line.slice(2)];
    now = now.order(
      side,
      /^(declare|settle|caravan|recruit|disband|offer)/.test(rest) ? rest : `move ${rest}`,
    );
  }
  for (let turn = 0; turn < turns; turn++) now = now.advance({ ...CALM, ...dice });
  return now;
}

const WAR = { wars: 'RE' };
const MELEE = { wars: 'RE RP EP' };

// prettier-ignore
const CASES = {
  'civilization/move': [
    ['two cells a turn',                       'R5i . . .',            'R A1 D1',               '. . R5i .'],
    ['a diagonal is one step',                 'R5i . . / . . . / . . .', 'R A1 C3',            '. . . / . . . / . . R5i'],
    ['a far cell is reached with one order',   'R5i . . . . .',        'R A1 F1',               '. . . . . R5i', { turns: 3 }],
    ['a path is followed as given',            'R5i . . / . . .',      'R A1 A2 B2 C1',         '. . . / . R5i .'],
    ['there and back',                         'R5i . .',              'R A1 B1 A1',            'R5i . .'],
    ['of equal paths, the straight one',       '. . . . / R5i . . . / . . . .', 'R A2 D2',      '. . . . / . . R5i . / . . . .'],
    ['a mountain takes the whole turn',        'R5i ^ .',              'R A1 C1',               '. R5i .'],
    ['one point left stops before a mountain', 'R5i . ^',              'R A1 C1',               '. R5i ^'],
    ['and enters it next turn',                'R5i . ^',              'R A1 C1',               '. . R5i', { turns: 2 }],
    ['leaving a mountain is not slow',         '^R5i . .',             'R A1 C1',               '^ . R5i'],
    ['round a mountain, if that is quicker',   'R5i ^ . / . . .',      'R A1 C1',               '. ^ R5i / . . .'],
    ['a third point adds a plain to a mountain', 'R5i . ^ .',          'R A1 D1',               '. . R5i .', { knows: ['Logistics'] }],
    ['a point wasted before a mountain counts', 'R5i . ^ . / ~ . ~ . / ~ ~ . ~', 'R A1 D1', '. . ^ R5i / ~ . ~ . / ~ ~ . ~', { turns: 2 }],
    ['also after a cell named on the way',     'R5i . ^ . . / ~ . ~ . ~ / ~ ~ . ~ ~', 'R A1 B1 E1', '. . ^ . . / ~ R5i ~ . ~ / ~ ~ . ~ ~'],
    ['not into water',                         'R5i ~',                'R A1 B1',               'R5i ~', { rejected: /is water/ }],
    ['not across water',                       'R5i ~ .',              'R A1 C1',               'R5i ~ .', { rejected: /No path/ }],
    ['round water',                            'R5i ~ . / . . .',      'R A1 C1',               '. ~ R5i / . . .'],
    ['across water with seafaring',            'R5i ~ .',              'R A1 C1',               '. ~ R5i', { knows: ['Seafaring'] }],
    ['not off the map',                        'R5i .',                'R A1 C1',               'R5i .', { rejected: /off the map/ }],
    ['not into foreign land in peace',         'R5i e',                'R A1 B1',               'R5i e', { rejected: /at peace/ }],
    ['nor through it',                         'R5i e .',              'R A1 C1',               'R5i e .', { rejected: /No path/ }],
    ['but in the turn of a declaration',       'R5i e',                'R declare war on Egypt; R A1 B1', '. R5i'],
    ['even if it is listed after the move',    'R5i e',                'R A1 B1; R declare war on Egypt', '. R5i'],
    ['the enemy’s path keeps off the declarer', 'E5i r r . / . . . .', 'R declare war on Egypt; E A1 D1', '. . . . / . . E5i .'],
    ['unless it has declared too',             'E5i r r . / . . . .',  'R declare war on Egypt; E declare war on Rome; E A1 D1', '. . E5i . / . . . .'],
    ['which the enemy cannot answer at once',  'r P5i',                'R declare war on Persia; P B1 A1', 'r P5i', { rejected: /at peace/ }],
    ['nor could it, were the names reversed',  'p R5i',                'P declare war on Rome; R B1 A1',   'p R5i', { rejected: /at peace/ }],
    ['peace stops an advance',                 'R5i e',                'R A1 B1; R offer peace to Egypt; E offer peace to Rome', 'R5i e', WAR],
    ['a split two ways, leaving some',         '. R9i .',              'R 2 B1 A1; R 3 B1 C1',  'R2i R4i R3i'],
    ['no soldier takes two orders',            '. R5i .',              'R 4 B1 A1; R 2 B1 C1',  'R4i R1i .', { rejected: /this order: 1\./ }],
    ['recruits stay behind',                   'rR5i .',               'R recruit 3 infantry A1; R A1 B1', 'R3i R5i'],
    ['a squad disbanded before it moves',      'R5i .',                'R disband A1; R A1 B1', '. .', { rejected: /no squad/ }],
    ['not another nation’s squad',             'E5i .',                'R A1 B1',               'E5i .', { rejected: /no squad/ }],
  ],
  'civilization/stack': [
    ['one type merges',                        'R5i R3i',              'R A1 B1',               '. R8i'],
    ['from both sides',                        'R5i . R3i',            'R A1 B1; R C1 B1',      '. R8i .'],
    ['or passes through',                      'R5i R3i .',            'R A1 C1',               '. R3i R5i'],
    ['a merged squad does not march off',      'R5i . R3i . .',        'R A1 E1',               '. . R8i . .', { turns: 2 }],
    ['different types swap',                   'R5i R3a',              'R A1 B1',               'R3a R5i'],
    ['also when both are ordered',             'R5i R3a',              'R A1 B1; R B1 A1',      'R3a R5i'],
    ['a swap on the second step',              'R5i . R3a',            'R A1 C1',               '. R3a R5i'],
    ['two swaps in a row',                     'R5i R3a R2c',          'R A1 C1',               'R3a R2c R5i'],
    ['no swap with part of a squad',           'R5i R3a',              'R 2 A1 B1',             'R5i R3a'],
    ['no swap into a cell that another enters', 'R2c R5i R3a',         'R B1 C1; R A1 B1',      'R5i R2c R3a'],
    ['no two swaps into one cell',             'R3a R6i R2c',          'R 3 B1 A1; R 3 B1 C1',  'R3a R6i R2c'],
    ['the displaced go where the larger was',  'R2i R3a R5i',          'R A1 B1; R C1 B1',      '. R7i R3a'],
    ['of two types, the larger enters',        'R3a . R5i',            'R A1 B1; R C1 B1',      'R3a R5i .'],
    ['or of equals the infantry',              'R5a . R5i',            'R A1 B1; R C1 B1',      'R5a R5i .'],
    ['a squad that has arrived makes way',     'R5a . . R3i',          'R A1 B1; R D1 B1',      '. R3i R5a .'],
    ['an enemy of its type is not its own',    'R3a E1a R5i',          'R A1 B1; R C1 B1',      'R3a R4i .', WAR],
    ['the destroyed block nobody',             'R4i E4i . P1i',        'R A1 B1; P D1 B1',      '. P1i . .', WAR],
    ['unless the smaller joins its own',       'R3a R1a R5i',          'R A1 B1; R C1 B1',      '. R4a R5i'],
    ['a chain moves up',                       'R5i E3a R2c .',        'R A1 B1; E B1 C1; R C1 D1', '. R5i E3a R2c'],
    ['a chain stops with its head',            'R5i E3a P2c G1i',      'R A1 B1; E B1 C1; P C1 D1', 'R5i E3a P2c G1i'],
    ['a ring of three turns',                  'R5i E3a / P2c .',      'R A1 B1; E B1 A2; P A2 A1', 'P2c R5i / E3a .'],
    ['a ring of one nation’s types turns',     'R5i R3a / R2c .',      'R A1 B1; R B1 A2; R A2 A1', 'R2c R5i / R3a .'],
    ['a ring broken by a rival stands',        'R5i E3a / P2c G1i',    'R A1 B1; E B1 A2; P A2 A1; G B2 B1', 'R5i E3a / P2c G1i'],
    ['a squad at peace blocks',                'R9i . E1i',            'R A1 C1',               '. R9i E1i'],
    ['two at peace want one cell',             'R9i . E1i',            'R A1 B1; E C1 B1',      'R9i . E1i'],
    ['two at peace do not cross',              'R9i E1i',              'R A1 B1; E B1 A1',      'R9i E1i'],
    ['the first to arrive holds the cell',     'R9i . . E1i',          'R A1 C1; E D1 C1',      '. R9i E1i .'],
    ['what stays behind still blocks',         'R9i E4i .',            'R A1 B1; E 3 B1 C1',    'R9i E1i E3i'],
  ],
  'civilization/battle': [
    ['the larger keeps the difference',        'R9i E4i',              'R A1 B1',               '. R5i', WAR],
    ['equals destroy each other',              'R4i E4i',              'R A1 B1',               '. .', WAR],
    ['a defender has its type’s bonus too',    'R20i E20a',            'R A1 B1',               '. E7a', WAR],
    ['a fight ends movement',                  'R9i E4i . .',          'R A1 D1',               '. R5i . .', { ...WAR, turns: 2 }],
    ['head-on, the winner stays put',          'R9i E4i',              'R A1 B1; E B1 A1',      'R5i .', WAR],
    ['a scout met head-on stops the attack',   'R9i E6i',              'R A1 B1; E 1 B1 A1',    'R8i E5i', WAR],
    ['a head-on winner is caught by the next', 'R9i E4i / E6i .',      'R A1 B1; E B1 A1; E A2 A1', 'E1i . / . .', WAR],
    ['a ring of enemies turns with no fight',  'R5i E3a / P2c .',      'R A1 B1; E B1 A2; P A2 A1', 'P2c R5i / E3a .', MELEE],
    ['a swap into an attacked cell takes the blow', 'R6i R3a E4c',     'R A1 B1; E C1 B1',      'R3a R4i .', WAR],
    ['recruits defend their cell',             'r E4i',                'R recruit 5 infantry A1; E B1 A1', 'R1i .', WAR],
    ['and count once',                         'r E4i',                'R recruit 3 infantry A1; E B1 A1', 'E1i .', WAR],
    ['head-on at the second step',             'R9i . . E4i',          'R A1 D1; E D1 A1',      '. R5i . .', WAR],
    ['diagonals that cross do not meet',       'R9i E4i / . .',        'R A1 B2; E B1 A2',      '. . / E4i R9i', WAR],
    ['a squad that leaves is not caught',      'R9i E4i . .',          'R A1 C1; E B1 D1',      '. . R9i E4i', WAR],
    ['unless it stops',                        'R9i E4i . .',          'R A1 C1; E B1 C1',      '. . R5i .', WAR],
    ['destroyed before its second step',       'R9i . . / . E4i .',    'R A1 B1; E B2 B1 C1',   '. R5i . / . . .', WAR],
    ['two squads attack as one',               'R3i E5i R3i',          'R A1 B1; R C1 B1',      '. R1i .', WAR],
    ['a step apart, they attack one by one',   'R4a E9i . R3a',        'R A1 B1; R D1 B1',      '. R1a . .', WAR],
    ['a displaced squad meets the pursuer',    'E2a R5i R3a',          'R B1 C1; E A1 B1',      '. R1a R5i', WAR],
    ['three sides: the strongest two first',   'R10i E8i P3i',         'R A1 B1; P C1 B1',      '. P1i .', MELEE],
    ['whichever stood there first',            'R10i E3i P8i',         'R A1 B1; P C1 B1',      '. E1i .', MELEE],
    ['the weakest may be left alone',          'R8i E8i P1i',          'R A1 B1; P C1 B1',      '. P1i .', MELEE],
    ['equal seconds draw lots: Egypt',         'R6i E4a P4c',          'R A1 B1; P C1 B1',      '. P4c .', { ...MELEE, dice: { 'civilization/battle': 1 } }],
    ['equal seconds draw lots: Persia',        'R6i E4a P4c',          'R A1 B1; P C1 B1',      '. E2a .', { ...MELEE, dice: { 'civilization/battle': 2 } }],
    ['two at peace cannot attack together',    'R9i E1i P9i',          'R A1 B1; P C1 B1',      'R9i E1i P9i', { wars: 'RE EP' }],
    ['a blocked neutral stops no attack',      'R9i E1i P9i',          'R A1 B1; P C1 B1',      '. R8i P9i', WAR],
  ],
  'civilization/settle': [
    ['move and settle in one turn',            'R7i .',                'R A1 B1; R settle B1',  '. R2i'],
    ['two claims in peace both fail',          'R5i . E5i',            'R A1 B1; R settle B1; E C1 B1; E settle B1', 'R5i . E5i'],
    ['two claims at war go to the winner',     'R12i . E5i',           'R A1 B1; R settle B1; E C1 B1; E settle B1', '. R2i .', WAR],
    ['not beyond the reach of every squad',    'R5i . . .',            'R A1 D1; R caravan D1', '. . R5i .', { rejected: /near enough/ }],
    ['too few survive to settle',              'R8i . E5i',            'R A1 B1; R settle B1; E C1 B1', '. R3i .', WAR],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  for (const [name, before, orders, after, options = {}] of cases) {
    test(name, () => {
      const now = play(before, orders, options);
      expect(squadsIn(now)).toEqual(squadsOn(after));
      expect(now.rejections()).toEqual(
        options.rejected ? [expect.stringMatching(options.rejected)] : [],
      );
    });
  }
});

test.each([
  'move A1 to C1',
  'move 5 infantry from a1 via B1 to C1',
  'move to C1 from A1',
  'move A1-B1-C1',
  'move all A1 -> C1',
  'идти из А1 в С1',
  'переместить 5 солдат с а1 на с1',
  'A1에서 C1로 보병 5명 이동',
  'déplacer 5 soldats de A1 à C1',
  'move A 1 to C 1',
  'идти 5 из А 1 в С 1',
  'A 1에서 C 1로 이동',
])('civilization/move reads “%s”', (line) => {
  expect(squadsIn(world('R5i . .').order('Rome', line).advance(CALM))).toEqual(squadsOn('. . R5i'));
});

test.each([
  ['move A1 to C1 via B2', 'A1 → B2 → C1'],
  ['move A1 to C1 through A2 and B2', 'A1 → A2 → B2 → C1'],
  ['move A1 via A2 via B2 to C1', 'A1 → A2 → B2 → C1'],
  ['move A1 to A2 via B2 to C1', 'A1 → A2 → B2 → C1'],
  ['move A1-C1 via B2', 'A1-B2-C1'],
  ['идти А1-С1 через В2', 'A1-B2-C1'],
  ['move A1-A2 via B2 to C1', 'A1-A2-B2-C1'],
  ['идти из А 1 в В 2', 'A1 → B2'],
  ['идти из А1 в С1 через В 2', 'A1 → B2 → C1'],
  ['идти из А1 в С1 через В2', 'A1 → B2 → C1'],
  ['go from A1 to C1, by way of B2', 'A1 → B2 → C1'],
  ['déplacer de A1 à C1 par B2', 'A1 → B2 → C1'],
  ['A1에서 B2를 거쳐 C1로 이동', 'A1 → B2 → C1'],
])('civilization/move: “%s” ends at its destination', (line, path) => {
  const now = world('R5i . . / . . .').order('Rome', line).advance(CALM);
  expect(now.told('campaign/order')[0]).toContain(`move ${path}”`);
});

test.each(['move via B2 A1-C1', 'идти из А1 в В1 с 2'])(
  'civilization/move: “%s” is rejected rather than guessed',
  (line) => {
    const now = world('R5i . . / . . .').order('Rome', line).advance(CALM);
    expect(now.rejections()).toHaveLength(1);
    expect(now.rows(squads)).toMatchObject([{ cell: 'A1', soldiers: 5 }]);
  },
);

test('civilization/recruit: a cell may have a space after its capital', () => {
  const now = world('R5i . .').order('Rome', 'распустить 2 на А 1').advance(CALM);
  expect(now.rows(squads)).toMatchObject([{ cell: 'A1', soldiers: 3 }]);
});

test('civilization/move: a march says where it stands, and an order to its own cell ends it', () => {
  const under = play('R5i . . . .', 'R A1 E1', {});
  expect(under.told('campaign/order')[0]).toMatch(/Now in C1\. It marches on to E1 next turn\./);
  const halted = under.order('Rome', 'move C1 to C1').advance(CALM);
  expect(halted.rows(squads)).toMatchObject([{ cell: 'C1', route: [] }]);
});

test('civilization/stack: a swap is told to its nation alone', () => {
  expect(toldTo(play('R5i R3a', 'R A1 B1', {}), 'civilization/stack')).toEqual(['Rome']);
});

test('civilization/battle: two equals that are strongest draw no lots, and neither wins', () => {
  const now = play('R8i E8i P1i', 'R A1 B1; P C1 B1', MELEE);
  expect(rollsOf(now, 'civilization/battle')).toEqual([]);
  expect(now.told('civilization/battle')).toEqual([expect.stringContaining('Both are destroyed')]);
});

test('civilization/move: nothing is told of a squad that stays put', () => {
  expect(world('R5i .').advance(CALM).told('civilization/move')).toEqual([]);
});
