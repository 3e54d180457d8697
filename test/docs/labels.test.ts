import { readFileSync } from 'node:fs';
import { menuOf } from '../../src/campaign/menu/menu';
import { history } from '../../src/campaign/storage/tables/history';
import { LANGUAGES } from '../../src/engine/text/language';
import { RULEBOOKS } from '../../src/rulebooks';
import { filesUnder } from './files';

const read = (page) => readFileSync(page, 'utf8').replace(/\s*\n\s*/g, ' ');
const languageOf = (page) => /\.(\w\w)\.md$/.exec(page)?.[1] ?? 'en';
const installPage = (language) => `docs/install${language === 'en' ? '' : `.${language}`}.md`;

/** Every way into the menu, from its top: `Turnwright → Advanced → Verify`. */
function pathsIn({ label, entries = [] }) {
  const below = entries.filter((entry) => entry !== 'separator').flatMap(pathsIn);
  return [label, ...below.map((path) => `${label} → ${path}`)];
}

/** The paths in bold that start at the menu or at one of its submenus, and so are not Google's. */
function pathsNamed(page, real) {
  const bold = [...read(page).matchAll(/\*\*(.+?)\*\*/g)].map(([, text]) => text);
  return bold
    .filter((text) => / [→›>] /.test(text))
    .map((text) => (text.startsWith('Turnwright') ? text : `Turnwright → ${text}`))
    .filter((path) => {
      const [first] = path.split(/ [→›>] /).slice(1);
      return bold.includes(path) || real.includes(`Turnwright → ${first}`);
    });
}

test.each(['README.md', ...filesUnder('docs', '.md')])('%s names real menu items', (page) => {
  const real = pathsIn(menuOf(RULEBOOKS, { language: languageOf(page) }));
  expect(pathsNamed(page, real).filter((path) => !real.includes(path))).toEqual([]);
});

describe.each(LANGUAGES)('the install page in %s', (language) => {
  const page = installPage(language);

  test('leads to the same menu items as the English one', () => {
    const [own, english] = [language, 'en'].map((each) => {
      const real = pathsIn(menuOf(RULEBOOKS, { language: each }));
      return pathsNamed(installPage(each), real).map((path) => real.indexOf(path));
    });
    expect(english.length).toBeGreaterThan(0);
    expect(own).toEqual(english);
  });

  test('explains each scope that the manifest asks for, and names the History tab', () => {
    const { oauthScopes } = JSON.parse(read('appsscript.json'));
    const names = [...oauthScopes.map((scope) => scope.split('/').pop()), history.name[language]];
    expect(names.filter((name) => !read(page).includes(`\`${name}\``))).toEqual([]);
  });
});
