import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder } from './files';

const withoutFences = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

function relativeLinks(page) {
  const text = withoutFences(page).replace(/`[^`\n]*`/g, '');
  return [...text.matchAll(/\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)"/gm)]
    .map(([, ...forms]) => decodeURI(forms.find(Boolean)))
    .filter((link) => !/^[a-z]+:/.test(link));
}

/** As GitHub makes them: a repeated heading gets -1, -2 and so on. */
function anchors(page) {
  const slugs = [...withoutFences(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(target)) return false;
  return !anchor || !target.endsWith('.md') || anchors(target).includes(anchor);
}

test.each(['README.md', ...filesUnder('docs', '.md')])('the links in %s resolve', (page) => {
  expect(relativeLinks(page).filter((link) => !resolves(page, link))).toEqual([]);
});
