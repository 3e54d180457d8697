import { Halt } from '../../../src/engine/problem';
import { formsOf } from '../../../src/engine/orders/forms';
import { randomOf } from '../../../src/engine/dice/random';
import { seededDice, seedsFor } from '../../../src/engine/dice/seeds';
import { resolveTurn } from '../../../src/engine/play/resolve';
import { LANGUAGES, say } from '../../../src/engine/text/language';
import { ownGame } from '../../support/own';
import { COLUMNS } from './realms';

const RULES = [
  [
    'Taxes',
    'end of turn',
    'Factions by -Gold',
    'Armies > 0',
    'Gold += Income',
    '{Income}',
    'owner',
  ],
  ['Fortify', 'opening', 'Regions', 'Mine', 'add Forts(Place = Region)', '{Region}', 'everyone'],
];
const ORDERS = [
  [
    'build {n: number} forts in {place: own Regions}\nraise {n} at {place}',
    'n > 0',
    'No',
    'Gold -= n',
    'place.Farms += n',
    '{n}',
    '1',
    '2',
  ],
  ['name {title: text} as {rank: one of: a, b}', '', '', '', 'ask "{title}"', '', '', ''],
];
const JUNK = [
  '',
  ' ',
  '{',
  '}',
  '{}',
  ':',
  '\n',
  '__proto__',
  '0',
  'by',
  'owner: x',
  'one of:',
  '😀',
  '$&',
];

/** The three tabs, with a few cells swapped for others, cut short or run together. */
function muddled(random) {
  const tabs = [COLUMNS, RULES, ORDERS].map((rows) => rows.map((row) => row.map(String)));
  const all = [...tabs.flat(2), ...JUNK];
  for (let slip = random.between(1, 3); slip > 0; slip--) {
    const row = random.pick(random.pick(tabs));
    const at = random.between(0, row.length - 1);
    const cut = random.between(0, row[at].length);
    row[at] = random.pick([
      random.pick(all),
      row[at].slice(0, cut),
      row[at].slice(0, cut) + random.pick(all) + row[at].slice(cut),
    ]);
  }
  const [columns, rules, orders] = tabs;
  return { columns, rules, orders };
}

test('whatever the three tabs hold, they compile, and give a turn or problems that can be worded', () => {
  const dice = (turn) => seededDice(seedsFor('fuzz', turn, 0));
  const random = randomOf(dice(0), 'definitions');
  const seen = { played: 0, refused: 0 };
  for (let round = 0; round < 300; round++) {
    const game = ownGame({ definitions: muddled(random) });
    const [{ rules, setup }] = game.rulebooks;
    const texts = rules.check(game).map(({ text }) => text);
    const said = texts.flatMap((text) => LANGUAGES.map((language) => say(text, language)));
    expect(said.filter((text) => !text || /undefined|\[object/.test(text))).toEqual([]);
    seen[texts.length ? 'refused' : 'played']++;
    if (texts.length) continue;
    const [{ table, rows }] = setup.start(['Sarn']);
    const started = game.with(table, ...rows);
    const lines = formsOf(started, 'Sarn', 'en').map(({ order }) => order.example.en);
    try {
      resolveTurn(started.order('Sarn', ...lines).position, game.rulebooks, { dice });
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
    }
  }
  expect(Math.min(seen.played, seen.refused)).toBeGreaterThan(20);
});
