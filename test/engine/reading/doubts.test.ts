/** Kinds of line that look like a plain order and are not, or are not that one. */
import { remembering } from '../../../src/engine/collections';
import { RULEBOOKS } from '../../../src/rulebooks';
import { demoPosition } from '../../conformance/campaigns';
import { gameAt } from '../../support/game';
import { readPost, verdicts } from './post';

const SIDES = {
  empire: 'Anatolin',
  islands: 'Cinder Rock',
  civilization: 'Egypt',
  kiero: 'Highmeadow',
};

const demo = remembering((id) => {
  const rulebooks = RULEBOOKS.filter((each) => each.id === id);
  const position = demoPosition(rulebooks, 'en', 'reading');
  return gameAt(rulebooks, { ...position, tables: { ...position.tables, orders: [] } });
});

const read = (id, line) => verdicts(readPost(demo(id), SIDES[id], line));
const filed = (id, line) => read(id, line).filter((each) => !/^(\? |unreadable)/.test(each));

test.each([
  'Recruit 3 archers, raising stability',
  'Нанять 3 лучников, повышая стабильность',
  'Нанять 3 лучников, что повысит стабильность',
  'Recruter 3 archers, augmentant la stabilité',
  'Recruter 3 archers, ce qui augmente la stabilité',
])('what comes of an order is not filed as another: %j', (line) => {
  expect(read('empire', line)).toEqual(['recruit 3 Archers', '? stabilise']);
});

test.each([
  ['a bet', 'islands', 'five searches and I bet every one is bare rock'],
  ['a joke', 'empire', 'Declare war on Sarkesh, lol, as a joke'],
  ['a denial after it', 'empire', 'Declare war on Sarkesh, not that I would ever dare'],
  ['a verdict on it', 'empire', 'Déclarer la guerre à Sarkesh, c’est du suicide'],
  ['a denial after a noun in 고', 'civilization', 'Rome에 선전포고 안 합니다 걱정 ㄴㄴ'],
  ['a side that is warned', 'civilization', "Settle G3 and it's war, Rome."],
  ['a side that is urged', 'islands', 'Mistwood, attaque donc Skyhold !'],
  ['a corrected amount', 'empire', 'Recruit 3 archers, sorry, 4'],
  ['a market that is no march', 'empire', 'Au marché de Redbridge, un vieillard somnolait'],
  ['a part of a region', 'empire', 'Sabotage chez Sarkesh : le port de Redbridge'],
  ['a repeat count', 'empire', 'Recruit 3 archers, twice'],
  ['a place for each', 'empire', 'Recruit 3 archers in each region'],
  ['a number run into an amount', 'empire', 'Подвезти армии 1 400 еды'],
  ['a muster of no force', 'empire', 'Let the masons gather at Birchcastle'],
  ['a target after a colon', 'empire', 'Устроить в Sarkesh диверсию: поджечь склады'],
  ['supplies after a list', 'empire', 'Form an army from 1 spearmen and 1 archers, with 600 food'],
  ['“new” with no verb', 'islands', 'New plan: golems'],
  ['a round, which may not be a turn', 'empire', 'Recruit 3 archers every round'],
  ['a number said afterwards', 'empire', 'Recruit archers, with the archers counting double'],
  ['a condition with no “if”', 'empire', 'Будет нашествие — найму 3 лучников'],
  ['a topic before a dash', 'empire', 'Миссионеров Sarkesh — выслать из страны'],
  ['points spent with no count', 'islands', '20 AP on absorbing'],
])('%s is not filed', (_, id, line) => {
  expect(filed(id, line)).toEqual([]);
});

test('an order that is said twice in a sentence is not filed twice', () => {
  const line = 'Ouvrir le groupe d’idées Négoce et en prendre la première idée';
  expect(filed('empire', line).length).toBeLessThan(2);
});

test('“there” is the place last named, though the order could do without one', () => {
  expect(read('empire', 'Build barracks at Redbridge and hire three spearmen there')).toEqual([
    'build Barracks Redbridge',
    '? recruit 3 Spearmen Redbridge',
  ]);
});

test('of more than two cells, “both” is only suggested, as those moved to', () => {
  const line = 'move 5 from C3 to B4, move 5 from C3 to D2, settle both';
  expect(read('civilization', line).slice(2)).toEqual(['? settle B4', '? settle D2']);
});

test('a figure in brackets may be the most that research is to spend', () => {
  expect(read('civilization', 'Recherche : Roue (20)')).toEqual(['? research Wheel 20']);
});

test('a new trait for a creature makes no new creature', () => {
  expect(read('islands', 'New trait for my golems: Molten Core')).toEqual([
    '? grant Golem "Molten Core"',
  ]);
});

test('a count after a new name is no part of the name', () => {
  expect(read('islands', 'create Petrel x15, agility 20').join()).toMatch(
    /^(\? )?create 15 "Petrel" Agility 20$/,
  );
});

test('who leads an attack gives no order in a fight', () => {
  expect(read('islands', 'We attack Skyhold, with Grom leading the charge')).toEqual([
    '? attack Skyhold Grom',
  ]);
});

test('a side that declares war is not offered war on itself', () => {
  expect(read('empire', 'Anatolin declares war!')).toEqual(['unreadable']);
});

test('a count that is spelt out does not become part of a new name', () => {
  expect(filed('islands', 'on crée dix faucons, agi 20').join()).not.toContain('dix');
});

test('the stop of an abbreviation does not cut a count off from its order', () => {
  expect(read('civilization', '6 чел. H3 → G4').join()).toMatch(/^(\? )?move 6 H3 → G4$/);
});

test('those who are sent to a place are not taken from it', () => {
  expect(read('kiero', '이천 가구는 A1 평원으로 나가 식량을 거두어라').join()).toMatch(
    /assign A1 food 2,000$/,
  );
});

test('an offer that is put to the vote stays a proposal, though both words mean to propose', () => {
  expect(read('empire', 'Sarkesh에 동맹 제의 제안').join()).toMatch(/^proposed offer/);
});

test.each(['Give 2 population to Rome', 'Give 1 soldiers to Rome'])(
  '%j gives no resource',
  (line) => {
    expect(filed('civilization', line)).toEqual([]);
  },
);
