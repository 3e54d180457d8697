// The pages are model-written, with the element and class names that these forums use.
import { own, read, summary } from './read';

const [A, B] = ['invest Orcs 500', 'invest Elves 300'];
const html = (markup, text = '') => ({ text, html: markup });

const FORUMS = {
  'XenForo 2': [
    `<article class="message message--post" data-author="NAME" id="js-post-9N"><h4 class="message-name"><a class="username">NAME</a></h4><h5>Member</h5><header><a href="/p">\n#N\n</a></header><article class="message-body"><div class="bbWrapper">BODY</div></article><aside class="message-signature"><div class="bbWrapper">no</div></aside><footer>Like</footer></article>`,
    '<blockquote class="bbCodeBlock bbCodeBlock--quote"><div>Bo said:</div><div>no</div></blockquote>',
    '#N',
  ],
  'XenForo 1': [
    `<li id="post-9N" class="message" data-author="NAME"><article><blockquote class="messageText">BODY</blockquote></article><div class="signature messageText">no</div><a class="postNumber">#N</a></li>`,
    '<div class="bbCodeBlock bbCodeQuote" data-author="Bo"><aside>Bo said:<blockquote>no</blockquote></aside></div>',
    '#N',
  ],
  phpBB: [
    `<div id="pN" class="post bg2"><div class="postbody"><h3>Re: Game</h3><p class="author"><a href="./viewtopic.php"><img alt="Post"></a>by <strong><a href="./memberlist.php">NAME</a></strong> &raquo; Sun May 24</p><div class="content">BODY</div><div class="signature">no</div></div><dl class="postprofile"><dt>NAME</dt><dd>Posts: 5</dd></dl></div>`,
    '<blockquote><div><cite>Bo wrote:</cite>no</div></blockquote>',
    'pN',
  ],
  Discourse: [
    `<div class="topic-post"><article id="post_N" data-post-id="7N"><a data-user-card="NAME"><img></a><span class="username">NAME</span><div class="cooked"><p>BODY</p></div></article></div>`,
    '</p><aside class="quote" data-username="Bo"><div class="title">Bo:</div><blockquote><p>no</p></blockquote></aside><p>',
    '7N',
  ],
  Discord: [
    `<li id="chat-messages-1-N"><div class="repliedMessage_c1"><span class="username_c1">@Bo</span><div id="message-content-0">no</div></div><h3><span class="username_c1">NAME</span><time> — 21:04</time></h3><div id="message-content-N">BODY<span class="edited_c1">(edited)</span></div></li>`,
    '<div class="blockquoteContainer_75"><blockquote>no\n</blockquote></div>',
    'chat-messages-1-N',
  ],
  VK: [
    `<div id="post-1_N" class="reply _post"><a class="author">NAME</a><div class="wall_reply_text">BODY</div><div class="reply_date">вчера</div></div>`,
    '&gt; no<br>',
    'post-1_N',
  ],
  Reddit: [
    `<shreddit-comment author="NAME" thingid="t1_N"><details open><summary>NAME</summary><div slot="comment"><p>BODY</p></div>`,
    '</p><blockquote><p>no</p></blockquote><p>',
    't1_N',
  ],
  'old Reddit': [
    `<div class="thing comment" id="thing_N" data-author="NAME"><p class="tagline"><a class="author">NAME</a></p><div class="usertext-body">BODY</div><div class="child">`,
    '<blockquote>no</blockquote>',
    'thing_N',
  ],
  'old tunaground': [
    `<div class="response"><p><span class="response_sequence">N</span> <span class="response_owner">NAME</span> <span class="response_owner_id">(aB3dE9xQ)</span></p><p class="content">BODY</p></div>`,
    '<a>&gt;&gt;12</a> ',
    '#N',
  ],
  tunaground: [
    `<div class="sc-a" id="response-N"><button>N</button><div><div style="display: flex;"><button>#N</button><button>NAME</button><button>aB3dE9xQ</button><time>2026-12-20 (일) 21:04:11</time></div><div class="sc-b"><span>BODY</span></div></div></div>`,
    '<span style="color: rgba(0, 0, 0, 0);">no</span><br>',
    '#N',
  ],
  SMF: [
    `<div class="windowbg" id="msgN"><div class="post_wrapper"><div class="poster"><h4><a href="?action=profile">NAME</a></h4></div><div class="post"><div class="inner" id="msg_N">BODY</div></div><div class="signature">no</div></div></div>`,
    '<div class="quoteheader">Quote from: Bo</div><blockquote class="bbc_standard_quote">no</blockquote>',
    'msgN',
  ],
  PunBB: [
    `<div id="pN" class="post"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="javascript:to()">NAME</a></li></ul></div><div class="post-content"><p>BODY</p><dl class="post-sig"><dd>no</dd></dl></div></div>`,
    '</p><div class="quote-box"><cite>Bo написал(а):</cite><blockquote><p>no</p></blockquote></div><p>',
    'pN',
  ],
  'another forum': [
    `<div class="comment" id="cN"><div class="comment-content"><span class="author">NAME</span><div class="comment-text">BODY</div></div></div>`,
    '<blockquote><span class="author">Bo</span>no</blockquote>',
    'cN',
  ],
};

test.each(Object.entries(FORUMS))('%s', (_, [shape, quote, id]) => {
  const numbered = (text, n) => text.replace(/N(?!AME)/g, n);
  const post = (n, name, body) => numbered(shape, n).replace(/NAME/g, name).replace('BODY', body);
  const page = post(1, 'Anna', `Hi!<br>${A}`) + post(2, 'Zed', `${quote}invest Elves <s>9</s> 300`);
  expect(summary(html(page))).toEqual([
    `Anna ${numbered(id, 1)}: Hi! / ${A}`,
    `Zed ${numbered(id, 2)}: ${B}`,
  ]);
});

test('on Discord, a message with no name is by the author above', () => {
  const message = (n, name) =>
    `<li id="chat-messages-${n}">${name}<div id="message-content-${n}"><span>a\nb</span></div></li>`;
  const posts = read(html(message(1, '<span class="username_c">Zed</span>') + message(2, '')));
  expect(posts).toMatchObject(
    Array(2).fill({ author: 'Zed', lines: [{ text: 'a' }, { text: 'b' }] }),
  );
});

test('a heading that a player writes starts no post', () => {
  const page = FORUMS.VK[0].replace('NAME', 'Zed').replace('BODY', `Anna — 21:04<br>${A}`);
  expect(read(html(page)).map(({ author }) => author)).toEqual(['Zed']);
});

test.each([
  `<span style="color: red; text-decoration: line-through;">no</span>${A}`,
  `<span style="color: transparent">no</span><span style="background-color: transparent">${A}</span>`,
  `<div style="display: none">no</div><script>no()</script><style>.no{}</style>${A}`,
  `<span class="bbCodeInlineSpoiler" style="color: transparent">${A}</span>`,
  `<details><summary>Last turn</summary>no</details>${A}`,
  `<div class="bbCodeSpoiler"><button><span class="bbCodeSpoiler-button-title">Old plan</span></button><div>no</div></div>${A}`,
  `<div class="bbCodeSpoiler"><button class="bbCodeSpoiler-button">Spoiler</button><div style="display: none">${A}</div></div>`,
  `<ul><li><input type="checkbox"> no</li><li><input type="checkbox" checked> ${A}</li></ul>`,
  `<img class="emoji" alt="❌"> no<br>${A}<img alt="a cat">`,
  `<table><tr><td>invest</td><td>Orcs</td><td>500</td></tr></table>`,
  `<blockquote class="messageText">${A}</blockquote>`,
  `${'<div>'.repeat(600)}${A}`,
])('only the order is read in sample %#', (markup) => {
  expect(own(html(markup))).toEqual([A]);
});

test('lists give depth, and paragraphs are apart unless one introduces the next', () => {
  const markup = '<p>a</p><p>b:</p><p>c</p><ul><li><p>d</p><ol><li>e</li></ol></li><li>f</li></ul>';
  expect(read(html(markup, 'a'))[0].lines).toEqual([
    ...['a', '', 'b:', 'c'].map((text) => ({ text })),
    { text: 'd', depth: 1 },
    { text: 'e', depth: 2 },
    { text: 'f', depth: 1 },
  ]);
});

test('the plain text is read if only it shows who wrote what', () => {
  const markup = `<span>Anna</span><span>${A}</span><span>Bo</span><span>${B}</span>`;
  expect(summary(html(markup, `Anna\n${A}\nBo\n${B}`))).toEqual([`Anna: ${A}`, `Bo: ${B}`]);
});
