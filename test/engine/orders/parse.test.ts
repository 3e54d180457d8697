import fc from 'fast-check';
import { GM } from '../../../src/engine/common/players';
import { intent, lineOf, Rejection } from '../../../src/engine/orders/order';
import { OrderReader } from '../../../src/engine/orders/reading';
import { LANGUAGES, say } from '../../../src/engine/text/language';
import { invest } from '../../../src/rulebooks/diaspora/invest';
import { diasporas } from '../../../src/rulebooks/diaspora/tables';
import { vote } from '../../../src/rulebooks/diaspora/vote';
import { city } from '../../rulebooks/diaspora/city';

const race = (name, ...nicknames) => ({ ...city().get(diasporas, 'Orcs'), race: name, nicknames });
const world = city()
  .with(diasporas, race('Dark Elves', 'drow'), race('Тёмные маги'), race('숲 요정'))
  .with(
    diasporas,
    race('Légion 5'),
    race('Légion'),
    race('Trolls', 'big ones'),
    race('Ogres', 'big ones'),
  )
  .with(diasporas, race('Александр'), race('Александра'));
const reader = new OrderReader(world);

/** The order as understood, or why it was not. */
function read(line, from = 'Vasya') {
  const { meaning } = reader.read(from, line);
  return meaning instanceof Rejection
    ? `! ${say(meaning.reason, 'en')}`
    : say(lineOf(meaning), 'en');
}

const AS_TYPED = {
  'invest Goblins 30,000': [
    'invest Goblins 30 000',
    'INVEST goblins 30,000.',
    'I invest 30k in the Goblins, please',
    'invest: Goblins - 30000 coins',
    '30k into goblins',
    '2) invest 30.000 → Goblins',
    '• invest Goblin 30K!',
    '30к в гоблинов',
    '1. Вкладываю 30 тыс. в гоблинов',
    'вложить «Гоблины» 30\u00a0000 монет',
    'в гоблинов вложу 30к',
    'гоблинам 30к',
    '고블린에게 3만 투자',
    '고블린들에 3만원을 투자합니다',
    '3만 골드를 고블린한테 투자한다',
    '고블린에 삼만',
    '투자 고블린 30000'.normalize('NFD'),
    'J’investis 30 000 pièces chez les Gobelins',
    'investir 30k dans les gobelins',
    'вложить Gobelins 3만',
  ],
  'invest Elves all': [
    'invest all my money in Elves',
    'всё в эльфов',
    'вложить все деньги в эльфов',
    '엘프에 전부 투자',
    '엘프에 올인',
    'tout sur les Elfes',
    'j’investis tout mon argent dans les Elfes',
  ],
  'invest Humans the rest': [
    'invest the rest in Humans',
    'the rest of the money in Humans',
    'остальное людям',
    '나머지는 인간에게 투자',
    'le reste dans les Humains',
  ],
  'invest Dark Elves 500': ['invest dark  elves 500', '500 in drow'],
  'invest Тёмные маги 500': ['500 в темных магов', 'вложить тёмным магам 500'],
  'invest 숲 요정 500': ['숲 요정에게 500 투자'],
  'invest Légion 5 20': ['invest legion 5 20'],
  'vote Orcs attack Goblins': [
    'vote Orcs attack Goblins',
    'Orcs attack the Goblins',
    'Orcs vote for war on Goblins',
    'vote Orcs war with Goblins',
    'vote attack on Goblins by Orcs',
    'голосую: орки нападают на гоблинов',
    'голосую за нападение орков на гоблинов',
    'голосую за войну орков с гоблинами',
    'орки за атаку гоблинов',
    'орками атакую гоблинов',
    'атаковать гоблинов орками',
    '오크가 고블린을 공격',
    '고블린을 오크가 공격한다',
    '오크의 고블린 공격에 찬성',
    '오크는 고블린과 전쟁 투표',
    'les Orques attaquent les Gobelins',
    'je vote la guerre des Orques contre les Gobelins',
  ],
  'vote Humans peace': [
    'vote Humans peace',
    'Humans vote for peace',
    'люди за мир',
    'людьми голосую за мир',
    '인간은 평화에 투표',
    'Humains : je vote pour la paix',
  ],
};

describe.each(Object.entries(AS_TYPED))('“%s”', (meaning, lines) => {
  test.each(lines)('may be typed “%s”', (line) => {
    expect(read(line)).toBe(meaning);
  });
});

describe('nothing is guessed', () => {
  test.each([
    'do not invest Goblins 500',
    'не вкладываю 500 в гоблинов',
    '고블린에 500 투자 안 함',
    'je n’investis pas 500 dans les Gobelins',
    'invest Goblins 500 if Petya does',
    'invest Goblins 500 and Orcs 500',
    'по 10к в гоблинов и орков',
    'invest Goblins 500 600 7',
    'invest Goblins -500',
    'invest Goblins 50%',
    'invest Goblins 1,5',
    'invest Goblins 30 00',
    '고블린에 1 2만 투자',
    '1) вложить в гоблинов',
    'Goblins 500',
    'vote attack Orcs Goblins',
    'vote attack Goblins and Elves',
    'vote war Orcs with Goblins',
    'атаковать гоблинов с орками',
    'vote against Orcs attack Goblins',
    'голосую против войны орков с гоблинами',
    'vote Orcs against war',
  ])('“%s” is rejected', (line) => {
    expect(read(line)).toMatch(/^! /);
  });

  test.each([
    ['invest big ones 500', 'invest Ogres 500', 'invest Trolls 500'],
    ['invest Légion 5 500', 'invest Légion 5 500', 'invest Légion 5,500'],
    ['вложить 30 к гоблинам', 'invest Goblins 30', 'invest Goblins 30,000'],
    ['вложить Александру 500', 'invest Александр 500', 'invest Александра 500'],
  ])('“%s” could be “%s” or “%s”', (line, ...meanings) => {
    const [, offered] = /^! It could mean more than one thing: (.*)\. Write/.exec(read(line));
    expect(offered.split(' / ').sort()).toEqual(meanings);
  });
});

test.each([
  ['invst Goblins 500', 'Did you mean “invest”?'],
  ['invest Gobilns 500', '“Gobilns” was not understood. Did you mean “Goblins”?'],
  ['invest Goblins', 'Something is missing: AMOUNT. Write “invest RACE AMOUNT”'],
  ['invest Goblins 2.5', 'AMOUNT must be a whole number'],
  ['dance', 'This is not a known order.'],
  [`invest ${'.'.repeat(50_000)}x`, 'An order may be 500 characters at most.'],
])('case %#: a rejection says what to write', (line, advice) => {
  expect(read(line)).toContain(advice);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const readsBack = (from, meant) =>
    expect(reader.read(from, say(lineOf(meant), language)).meaning).toEqual(meant);

  test('a player’s order reads back from its line', () => {
    // Légion and Légion 5 make some lines ambiguous, as they should.
    const races = fc.constantFrom(
      ...world
        .rows(diasporas)
        .map((row) => row.race)
        .filter((name) => name !== 'Légion'),
    );
    const amount = fc.oneof(fc.nat(999_999_999_999_999), fc.constantFrom('all', 'rest'));
    const intents = fc.oneof(
      fc
        .record({ race: races.filter((name) => name !== 'Légion 5'), amount })
        .map((args) => intent(invest, args)),
      fc
        .record({ race: races, stance: fc.constant('attack'), target: races })
        .map((args) => intent(vote, args)),
      races.map((name) => intent(vote, { race: name, stance: 'peace', target: null })),
    );
    fc.assert(
      fc.property(intents, (meant) => void readsBack('Vasya', meant)),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([
    'adjust Vasya money +1 500 prize (best map)',
    'adjust Orcs Vasya share -1.1250% “bribes” come out',
    'adjust Vasya money +500, 100 years of the city',
    'adjust Vasya money +500, к празднику',
    'special Vasya The Grand Fair, cost money 500, chance 12.5%, effect income +25%; money +1, duration 3',
    'special Petya Gift effect money +1',
  ])('the GM’s “%s” reads back from its line', (line) => {
    const { meaning } = reader.read(GM, line);
    expect(meaning).not.toBeInstanceOf(Rejection);
    readsBack(GM, meaning);
  });

  test.each([invest, vote])('the example of $rule is understood', (order) => {
    expect(reader.read('Vasya', order.example[language]).meaning.order).toBe(order);
  });
});

test('Korean writes the target before the deed, and the verb last', () => {
  const war = intent(vote, { race: '오크', stance: 'attack', target: '고블린' });
  expect(say(lineOf(war), 'ko')).toBe('오크 고블린 공격 투표');
});

test('any jumble of words is carried out or rejected, with something to say in every language', () => {
  const vocabulary = [
    ...Object.values(AS_TYPED).flat(),
    'adjust special Vasya Petya money share population cost chance effect duration income',
    'cancel pass proposed every turn 취소 +5 -5% 0 0.5 1e99 = ( ) ; " {n} \\ __proto__ 😀',
  ].flatMap((line) => line.split(' '));
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...new Set(vocabulary)) },
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const opening = fc.constantFrom(
    '',
    'invest Orcs',
    'vote',
    'adjust Vasya money',
    'special Vasya Fair effect',
  );
  const line = fc
    .tuple(opening, fc.array(word, { maxLength: 6 }))
    .map((parts) => parts.flat().join(' '));
  const rows = fc.array(fc.tuple(fc.constantFrom('Vasya', GM, 'Nobody'), line), {
    minLength: 20,
    maxLength: 20,
  });
  fc.assert(
    fc.property(rows, (typed) => {
      const played = typed.reduce((game, [from, text]) => game.order(from, text), city()).advance();
      expect(played.outcome.orders.filter(({ state }) => state === 'due')).toEqual([]);
      for (const language of LANGUAGES)
        expect(played.told(undefined, language).join()).not.toMatch(/undefined|NaN/);
      expect(played.problems()).toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  'vote',
  'the',
  '1',
  'Orcs',
  'attack Orcs',
  'cost',
  'effect 1',
  'special Vasya',
  'adjust',
  '(',
])('a line filled with “%s” is dealt with', (piece) => {
  const line = `${piece} `.repeat(500).slice(0, 499);
  for (const from of ['Vasya', GM]) expect(read(line, from)).toMatch(/^! /);
});
