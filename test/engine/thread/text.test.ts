// The pages are model-written, in the shapes that these forums have when copied as plain text.
import { summary } from './read';

const [A, B] = ['invest Orcs 500', 'invest Elves 300'];
const page = (...rows) => rows.join('\n').replace(/\|/g, '\n');

describe('XenForo', () => {
  test.each([
    ['Well-known member|Nov 21, 2026|Add bookmark', 'Like Reply|Report'],
    ['Member|Joined Mar 3, 2020|Messages 1,204|Reaction score 88|Today at 9:04 PM|New', ''],
    ['Keeper of the Seals|Staff member|Location|The moon|Nov 21, 2026', 'Reactions: Cy and Di'],
    ['Keeper of the Seals|Nov 21, 2026', ''],
    ['Участник|Сообщения|12|21 Ноя 2026', 'Мне нравится Ответ'],
    ['Membre actif|21 Novembre 2026', 'J’aime Répondre'],
    ['회원|2026/11/21', '좋아요 답글'],
  ])('2, under %j', (heading, foot) => {
    const text = page(
      `A|Anna|${heading}|#14|Hello all.|${A}|${foot}`,
      `Zed|${heading}|#15|${B}|${foot}`,
    );
    expect(summary(text)).toEqual([`Anna #14: Hello all. / ${A}`, `Zed #15: ${B}`]);
  });

  test('1, which names the author under the post', () => {
    const text = page(
      `Zed|Member|Messages:|7|Location:|Here|${A}|Zed, Oct 30, 2026 Report Bookmark|#1 + Quote Reply|Like`,
      `Yuri|${B}|Yuri, Oct 31, 2026|#2|Bo likes this.`,
      'Anna|pass',
    );
    expect(summary(text)).toEqual([`Zed #1: ${A}`, `Yuri #2: ${B}`, 'Anna: pass']);
  });

  test('what stands under the last post is boilerplate', () => {
    const text = page(`Anna|Member|#14|${A}|You must log in or register to reply here.|Bo|${B}`);
    expect(summary(text)).toEqual([`Anna #14: ${A}`]);
  });

  test('a short quotation, which has no last line, ends where the post that it quotes does', () => {
    const text = page(`Anna|Member|#1|Plan:||${A}`, `Bo|Member|#2|Anna said:|Plan:||${A}|${B}`);
    expect(summary(text)[1]).toBe(`Bo #2: ${B}`);
  });

  test('a vote that repeats what it quotes counts', () => {
    const text = page(`Anna|Member|#1|[X] ${A}`, `Bo|Member|#2|Anna said:|[X] ${A}|[X] ${A}`);
    expect(summary(text)[1]).toBe(`Bo #2: ${A}`);
  });

  test('a name or a button’s word within a post is part of it', () => {
    const text = page(`Anna|Member|#1|Hi.||Bo|is a thief.|Reply|${A}`, `Bo|Member|#2|${B}`);
    expect(summary(text)[0]).toBe(`Anna #1: Hi. / Bo / is a thief. / Reply / ${A}`);
  });
});

describe('phpBB', () => {
  test.each([
    [
      'Post by NAME » DATE',
      'Sun May 24, 2026 4:34 pm',
      'Posts: 12|Joined: Sun Sep 03, 2006 9:23 pm',
      'Top',
    ],
    [
      'Сообщение NAME » DATE',
      '24 май 2026, 16:34',
      'Сообщения: 12|Зарегистрирован: 03 сен 2006, 21:23',
      'Вернуться к началу',
    ],
    [
      'Messagepar NAME » DATE',
      'dim. 24 mai 2026 16:34',
      'Messages : 12|Inscription : 03 sept. 2006 21:23',
      'Haut',
    ],
    [
      '전체글 글쓴이: NAME » DATE',
      '2026-05-24 16:34',
      '전체글: 12|가입일: 2006-09-03 21:23',
      '상위',
    ],
  ])('%s', (byline, date, profile, top) => {
    const by = (name) => byline.replace('NAME', name).replace('DATE', date);
    const expected = [`Anna ${date}: ${A}`, `Zed ${date}: ${B}`];
    const above = (name, text) =>
      `${name}|Old hand|${profile}|Re: The game|${by(name)}||${text}|${top}`;
    const below = (name, text) =>
      `Re: The game|${by(name)}||${text}|${name}|Old hand||${profile}|${top}`;
    for (const post of [above, below]) {
      expect(summary(page(post('Anna', A), post('Zed', B)))).toEqual(expected);
    }
  });
});

describe('Discord', () => {
  test.each([
    'NAME — Today at 9:04 PM',
    'NAME — 21:04',
    'NAME [TAG],  — Yesterday at 21:04',
    'NAME|APP| — |Today at 9:04 PM',
    'NAME| — Вчера, в 21:04',
    'NAME — Aujourd’hui à 21:04',
    'NAME — 오늘 오후 9:04',
    '[9:04 PM] NAME:',
  ])('%j', (heading) => {
    const post = (name, text) => `${heading.replace('NAME', name)}|${text}`;
    expect(summary(page(post('Anna', `> no|${A}||bye`), post('zed_99', B)))).toEqual([
      `Anna: ${A} / bye`,
      `zed_99: ${B}`,
    ]);
  });

  test('a full date tells a message from others', () => {
    expect(summary(`Anna — 12/20/2026 9:04 PM\n${A}`)).toEqual([`Anna 12/20/2026 9:04 PM: ${A}`]);
  });

  test.each([`@Anna|${A}`, `Anna|${A}`, `@Anna ${A}`])(
    'the preview %j is nobody’s order',
    (preview) => {
      const text = page(`Anna — 21:04|${A}`, `Bo — 21:05|@Anna|${B}`, preview, 'Zed — 21:06|nice');
      expect(summary(text)).toEqual([`Anna: ${A}`, `Bo: ${B}`, 'Zed: nice']);
    },
  );
});

describe('VK', () => {
  test.each([
    'NAME|TEXT|сегодня в 21:04|Ответить|Поделиться|2',
    'NAME|NAME|TEXT|два часа назадОтветитьПоделиться',
    'NAME|TEXT|20 дек в 21:04',
    'NAME сегодня в 21:04|TEXT|Ответить',
    'NAME|вчера в 9:04|TEXT',
    'NAME 21:04|TEXT',
  ])('%j', (shape) => {
    const post = (name, text) => shape.replace(/NAME/g, name).replace('TEXT', text);
    expect(
      summary(
        page(
          post('Олег Смирнов', 'Всем привет!|строю рынок'),
          post('Иван Петров', 'пас'),
          post('Мария Ким', B),
        ),
      ),
    ).toEqual(['Олег Смирнов: Всем привет! / строю рынок', 'Иван Петров: пас', `Мария Ким: ${B}`]);
  });
});

test.each([
  'u/NAME avatar|NAME|OP|•|3h ago|•|Edited 2h ago|Top 1% Commenter|TEXT||Upvote|5||Downvote||Reply||Award||Share',
  'NAME • 3 hr. ago|TEXT|Reply|Share',
  'NAME|•|il y a 3 h|TEXT|Répondre|Partager',
  '[–]NAME 5 points 3 hours ago|TEXT|permalinkembedsavereportreply',
])('Reddit: %j', (shape) => {
  const post = (name, text) => shape.replace(/NAME/g, name).replace('TEXT', text);
  expect(summary(page(post('Anna', A), post('zed_99', B)))).toEqual([`Anna: ${A}`, `zed_99: ${B}`]);
});

test.each([
  '#N|NAME|(TAG)|2026-12-20 (일) 21:04:11',
  'N|#N|NAME|TAG|2026-12-20 (일) 21:04:11',
  '#NNAME(TAG)2026-12-20 (일) 21:04:11',
  'N NAME (TAG)||2020-12-20 (내일 월요일) 21:04:11|',
  'N :NAME : 2014/01/27(일주일의 시작) 17:22:57 ID:TAG',
])('tunaground: %j', (shape) => {
  const post = (n, name, text) =>
    `${shape
      .replace(/N(?!AME)/g, n)
      .replace('NAME', name)
      .replace('TAG', 'aB3dE9xQ')}|${text}`;
  expect(
    summary(page(post(14, '익명의 참치 씨', '>>12 시장 짓자'), post(15, '어장주', '57'))),
  ).toEqual(['익명의 참치 씨 (aB3dE9xQ) #14: 시장 짓자', '어장주 #15: 57']);
});

test.each([
  'NAME|Hero Member|*****|Posts: 782|Otterly adorable|Re: The game|« Reply #N on: May 24, 2026, 04:34:00 PM »|TEXT|Logged',
  'ПоделитьсяN2026-05-24 16:34:00|Автор: NAME|Участник|Сообщений: 12|TEXT',
  'N Reply by NAME 2026-05-24 16:34:00|TEXT',
])('SMF and PunBB: %j', (shape) => {
  const post = (n, name, text) =>
    shape
      .replace(/N(?!AME)/, n)
      .replace('NAME', name)
      .replace('TEXT', text);
  expect(summary(page(post(1, 'Anna', A), post(2, 'Zed', B)))).toEqual([
    `Anna #1: ${A}`,
    `Zed #2: ${B}`,
  ]);
});

describe('with no forum around it', () => {
  test.each([`Anna|${A}|Bo|${B}`, `**Anna:**|${A}||Bo:|${B}`, `Anna: ${A}|Bo: ${B}`])(
    'names split %j',
    (text) => {
      expect(summary(page(text))).toEqual([`Anna: ${A}`, `Bo: ${B}`]);
    },
  );

  test.each([
    `${A}|Anna`,
    `${A}|Bo:|${B}`,
    `Bo: ${B}`,
    `Deadline — Friday 21:00|${A}`,
    `Redbridge|12 May 1204|${A}`,
    `Location: Redbridge|Points: 5|${A}`,
    `My plan|#1|${A}|#2|${B}`,
    `attack at 21:04|${A}`,
  ])('%j is one post, and all of it is read', (text) => {
    expect(summary(page(text))).toEqual([`?: ${text.split('|').join(' / ')}`]);
  });

  test('a quotation that is left open ends with its post', () => {
    expect(summary(page(`Anna|${A}|[quote]no|Bo|${B}`))).toEqual([`Anna: ${A}`, `Bo: ${B}`]);
  });
});
