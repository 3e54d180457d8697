// The pages are model-written. What is read is what Chromium puts on the clipboard for them.
import { chromium } from 'playwright-core';
import { browserTest, executablePath } from '../../support/browser';
import { summary } from './read';

const PAGES = {
  xenForo: [
    '.message-inner { display: flex } .gone { text-decoration: line-through } blockquote { margin: 0 }',
    (n, name, order) => `<article class="message" data-author="${name}"><div class="message-inner">
      <div><h4>${name}</h4><h5>Well-known member</h5></div>
      <div><header><div><time>Nov 21, 2026</time></div><div><a href="#">#${n}</a></div></header>
      <article class="message-body"><div class="bbWrapper"><blockquote><div>Bo said:</div><div>no</div><div>Click to expand...</div></blockquote>Hi!<br>
      ${order}</div></article><footer><a href="#">Like</a> <a href="#">Reply</a></footer></div></div></article>`,
  ],
  tunaground: [
    '.a, .b { display: flex } .gone { text-decoration: line-through } .c { white-space: pre-wrap }',
    (n, name, order) =>
      `<div class="a"><div><div class="b"><span>#${n}</span><span>${name}</span><span>(aB3dE9xQ)</span><span>2026-12-20 (일) 21:04:11</span></div><div class="c">Hi!\n${order}</div></div></div>`,
  ],
};

browserTest(
  'a page that is copied in a browser is read from its HTML, and from its text',
  async () => {
    const browser = await chromium.launch({ executablePath });
    try {
      const page = await browser.newPage();
      for (const [style, post] of Object.values(PAGES)) {
        const posts =
          post(1, 'Anna', 'invest Orcs <span class="gone">9</span> 500') + post(2, 'Zed', 'pass');
        await page.setContent(`<style>${style}</style>${posts}`);
        await page.keyboard.press('ControlOrMeta+A');
        await page.keyboard.press('ControlOrMeta+C');
        await page.setContent(
          `<textarea onpaste="window.copied = { text: event.clipboardData.getData('text/plain'), html: event.clipboardData.getData('text/html') }"></textarea>`,
        );
        await page.focus('textarea');
        await page.keyboard.press('ControlOrMeta+V');
        const { text, html } = await page.evaluate('window.copied');
        expect(summary({ text, html })).toEqual([
          'Anna #1: Hi! / invest Orcs 500',
          'Zed #2: Hi! / pass',
        ]);
        expect(summary(text)).toEqual(['Anna #1: Hi! / invest Orcs 9 500', 'Zed #2: Hi! / pass']);
      }
    } finally {
      await browser.close();
    }
  },
);
