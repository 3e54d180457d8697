import { LANGUAGES } from '../../../src/engine/text/language';
import { asideTexts } from '../../../src/engine/thread';
import { own, read } from './read';

const ORDER = 'invest Orcs 500';
const linesOf = (text) => read(text).flatMap(({ lines }) => lines);

test.each([
  '[list=1][*][color=#f00]invest[/color] Orcs 500[/list]',
  '```text\n- **invest** _Orcs_ `500`\n```',
  '<p><b>invest</b>&nbsp;Orcs 500</p>',
  '1. invest Orcs 500',
  '2)invest Orcs 500',
  '①invest Orcs 500~~',
  '1️⃣ invest Orcs 500',
  'Приказы: invest [id1|Orcs] 500',
  '[id7|Мастер], invest Orcs 500',
  '[X]invest Orcs 500',
  '- [x] invest Orcs 500',
  '(x) invest Orcs 500',
  '[Economy][X] invest Orcs 500',
  '[х] [Экономика] invest Orcs 500',
  '\\[X\\] invest Orcs 500',
  '✅ invest Orcs 500 💰👍🏽',
  '>>12 invest Orcs 500',
  '>>12-14\ninvest Orcs 500',
  'anchor>1234>12 invest Orcs 500',
  '@GM, invest Orcs 500 :moneybag:',
  '@Player 2 <@1234> invest Orcs 500 @stranger',
  '[USER=5]@GM[/USER] invest Orcs 500 (edited)',
  'invest @Orcs 500 @GM',
  '\u200einvest Orcs 500\u200f',
  '|invest|Orcs|500|\n|:-|:-|:-|',
  '[ISPOILER]invest Orcs 500[/ISPOILER]',
  '||invest Orcs 500||',
  '[spoiler]invest Orcs 500[/spoiler]',
  '## invest Orcs 500',
])('the marks come off %j', (text) => {
  expect(own(text)).toEqual([ORDER]);
});

test.each([
  '30.000 в орков',
  '1.5k into Orcs',
  '-500 into Orcs',
  '+8 archers',
  'G9 -> F8',
  '-> F8',
  'G9 → F8',
  'invest *Stars* 5',
  '[B] Team 5',
  '1. Legion 5',
  'food*2 and Dark_Elves*3',
  'invest Orcs 500?',
  'meet at 12:30:15',
  'write to anna@example.org',
  '57',
  '[1~100] 57',
  'Report',
  'The king said:',
])('%j stays as it is', (text) => {
  expect(own(text)).toEqual([text]);
});

test.each([
  ['pay @Bo 500', 'pay Bo 500'],
  ['G9 ➡️ F8', 'G9 → F8'],
  ['invest Orcs 500 ❓', 'invest Orcs 500 ?'],
  ['|Orcs|2|500|', 'Orcs 2, 500'],
  ['[X][Next turn] invest Orcs 500', 'Next turn: invest Orcs 500'],
])('what %j means is kept', (text, meant) => {
  expect(own(text)).toEqual([meant]);
});

test.each([
  ['quoted', '[quote="Petya [RU]" post_id=5]no\n[quote]no[/quote]\nno[/quote]ORDER'],
  ['quoted', '<blockquote>no</blockquote>ORDER'],
  ['quoted', '> no\n&gt; no\nORDER'],
  ['quoted', '> no\nno\n\nORDER'],
  ['quoted', 'ORDER\n>>> no\nno'],
  ['quoted', 'ORDER\n[quote]\nno'],
  ['quoted', 'no\n[/quote]\nORDER'],
  ['quoted', 'Bo said:\nno\n\nno\nClick to expand...\nORDER'],
  ['quoted', 'Bo сказал(а):\nno\nНажмите для раскрытия...\nORDER'],
  ['quoted', 'Bo a dit:\nno\nCliquez pour agrandir...\nORDER'],
  ['quoted', 'Bo wrote:no\nno\n\nORDER'],
  ['quoted', 'Bo писал(а): ↑24 май 2026, 16:34\nno\n\nORDER'],
  ['quoted', 'Bo a écrit :\nno\n\nORDER'],
  ['quoted', 'Quote from: Bo on May 24, 2026, 04:34:00 PM\nno\n\nORDER'],
  ['quoted', '[quote]\nBo — Today at 9:04 PM\nno\nBo\nno\n[/quote]\nORDER'],
  ['struck', 'invest Orcs ~~900~~ 500'],
  ['struck', 'invest Orcs 9\u03360\u03360\u0336 500'],
  ['struck', '[s]no\nno[/s]\nORDER'],
  ['hidden', 'ORDER\n[COLOR=transparent]no [color=red]no[/color] no[/COLOR]'],
  ['unticked', '[ ] no\n[X] ORDER\n[] no\n- [ ] no\n☐ no\n❌ no\nno :x:'],
  ['unticked', '[ ] Plan B\n-[X] no\n[X] ORDER'],
  ['spoiler', '[SPOILER="Last turn, for reference"]no[/SPOILER]\nORDER'],
  ['spoiler', '[spoiler=Прошлый ход]\nno\n[/spoiler]\nORDER'],
  ['spoiler', 'Spoiler: 지난 턴\nno\n\nORDER'],
  ['signature', 'ORDER\n-- \nno'],
  ['signature', 'ORDER\n_________________\nno'],
  ['signature', 'ORDER\n\nSent from my phone'],
  ['mail', 'ORDER\n\n-----Original Message-----\nno\n\nno'],
  ['mail', 'ORDER\n\nLe 24 mai 2026 à 16:34, MJ a écrit :\nno'],
  ['mail', 'ORDER\nFrom: GM\nSent: Sunday\nno'],
  ['boilerplate', 'ORDER\nLast edited: Nov 21, 2026'],
])('%s: %j', (aside, sample) => {
  const text = sample.replace('ORDER', ORDER);
  expect(own(text)).toEqual([ORDER]);
  expect([...new Set(linesOf(text).flatMap((line) => line.aside ?? []))]).toEqual([aside]);
  for (const language of LANGUAGES) expect(asideTexts[aside][language]).toMatch(/\.$/);
});

test('a tag in code quotes nothing', () => {
  expect(own(`Use \`[quote]\` please.\n${ORDER}`)).toEqual(['Use [quote] please.', ORDER]);
});

test('an answer under a quoted e-mail is the author’s own', () => {
  expect(own(`On 24 May 2026, GM wrote:\n> Orders?\n\n${ORDER}`)).toEqual([ORDER]);
});

test('a spoiler’s title heads what is in it', () => {
  expect(own(`[spoiler="Next turn"]\n${ORDER}\n[/spoiler]`)).toEqual(['Next turn:', ORDER]);
});

test('a blank line or a rule is kept once, and a line of tags is none', () => {
  const text = '\none\n\n\ntwo:\n[list]\n[*]three\n[/list]\n[quote]x[/quote]\nfour\n***\nfive\n\n';
  expect(
    linesOf(text)
      .map((line) => line.text)
      .join('/'),
  ).toBe('one//two:/three/x/four//five');
});

test.each([
  ['[X] a\n-[X] b\n--[X] c\n-[X] d\n[X] e', [0, 1, 2, 1, 0]],
  ['a:\n- b\n  - c\n- d\ne', [0, 1, 2, 1, 0]],
  ['1. a\n- b\n- c\n2. d', [1, 2, 2, 1]],
  ['a\n\tb\n\t\tc\n d', [0, 1, 2, 0]],
  ['- a\n-- b', [1, 2]],
])('nesting becomes depth in %j', (text, depths) => {
  expect(linesOf(text).map(({ depth = 0 }) => depth)).toEqual(depths);
});
