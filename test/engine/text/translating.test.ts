import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesIn, keyOf, ROOT } from '../../../scripts/texts/catalogue.js';
import { faultsInCatalogue } from '../../../scripts/texts/check';
import { withTranslations } from '../../../scripts/texts/compile.js';
import { extract } from '../../../scripts/texts/extract';
import { merged, poFile } from '../../../scripts/texts/update';
import { term, words } from '../../../src/engine/text/language';
import { scratchFolders } from '../../local/files/scratch';

const FILE = 'src/rulebooks/orchard/trees.ts';
const IMPORT = "import { phrase, term, words } from '../../engine';";
const scratch = scratchFolders();

const messagesOf = (code) => extract([[FILE, IMPORT + code]]).areas.get('orchard');
const entry = (msgid, msgstr, more = {}) => ({ msgid, msgstr: [msgstr], ...more });
const catalogue = (...entries) =>
  new Map(entries.map((each) => [keyOf(each.msgctxt, each.msgid), each]));

describe('compiling', () => {
  const compiled = (code, ...catalogues) =>
    withTranslations(IMPORT + code, join(ROOT, FILE), () => catalogues).slice(IMPORT.length);

  test('a context tells two uses of the same English apart', () => {
    const russian = catalogue(entry('Fall', 'Осень'), entry('Fall', 'Спад', { msgctxt: 'prices' }));
    expect(compiled("[words('Fall'), words('Fall', { context: 'prices' })]", russian)).toBe(
      '[words("Fall","Осень"), words("Fall","Спад")]',
    );
  });

  test('a term gathers the further spellings of every language', () => {
    const [russian, french] = ['Деревья | дерево, саженцы', 'Arbres|arbre'].map((translation) =>
      catalogue(entry('Trees', translation, { msgctxt: 'term' })),
    );
    expect(compiled("term('Trees', { also: 'tree' })", russian, french)).toBe(
      'term("Trees","Деревья","Arbres","tree, дерево, саженцы, arbre")',
    );
  });

  test('English stands in for a missing or fuzzy entry, and lines keep their numbers', () => {
    const fuzzy = catalogue(entry('Crop', 'Урожай', { comments: { flag: 'fuzzy' } }));
    expect(
      compiled("words(\n'Crop',\n)", fuzzy, catalogue(entry('Crop', '수확')), catalogue()),
    ).toBe('words("Crop","Crop","수확"\n\n)');
  });

  test('comments and functions of the same name are left alone', () => {
    const code = "// words('Crop')\nreader.words('Crop');";
    expect(compiled(code, catalogue(entry('Crop', 'Урожай')))).toBe(code);
  });

  test('a text that was not compiled is English in every language', () => {
    expect(words('Fall', { context: 'prices' })).toMatchObject({ en: 'Fall', ru: 'Fall' });
    expect(term('Trees', { also: 'tree, wood' })).toMatchObject({
      fr: 'Trees',
      also: ['tree', 'wood'],
    });
  });
});

describe('the check', () => {
  const ENGLISH = '{side}: {n:+} {n|tree|trees}';

  test.each([
    ['ru', '{side}: {n:+} {n|дерево|дерева|деревьев}', []],
    ['ko', '{side:은/는} {n:+}그루', []],
    ['ru', '', ['is not translated']],
    ['ru', '{side}: {n:+} {n|дерево|дерева}', ['needs 3 forms in {n|дерево|дерева}']],
    ['ko', '{side:가/이} {n:+}', ['has an unknown style in {side:가/이}']],
    ['fr', '{side:이/가} {n:+}', ['has an unknown style in {side:이/가}']],
    ['fr', '{camp} {n:+}', ['has {camp}, which the English lacks', 'leaves out {side}']],
    ['fr', '{side} {n}', ['leaves out {n:+}']],
    ['fr', '{side {n:+}', ['has a brace that belongs to no blank']],
  ])('in %s, of “%s”', (language, translation, faults) => {
    const entries = catalogue(entry(ENGLISH, translation));
    expect(faultsInCatalogue(messagesOf(`phrase('${ENGLISH}')`), entries, language)).toEqual(
      faults.map((fault) => `"${ENGLISH}" ${fault}`),
    );
  });

  test('finds an entry that is missing, fuzzy, stale or without a name, and a stray blank', () => {
    const messages = messagesOf("[words('A'), words('B'), words('C'), term('D')]");
    const entries = catalogue(
      entry('B', 'Б', { comments: { flag: 'fuzzy' } }),
      entry('C', '{n}'),
      entry('D', '| д', { msgctxt: 'term' }),
      entry('E', 'Е'),
    );
    expect(faultsInCatalogue(messages, entries, 'ru')).toEqual([
      '"A" is not translated',
      '"B" is marked fuzzy',
      '"C" has a blank that nothing fills',
      '"D" has no name before its bar',
      '"E" is no longer in the code',
    ]);
  });

  test.each(['words(title)', 'words(`${n} trees`)', "words('A', { context })", "words('A', 'А')"])(
    'refuses %s',
    (code) => {
      expect(extract([[FILE, `${IMPORT}\n${code}`]]).faults).toEqual([
        `${FILE}:2: words() needs its English and its options written out`,
      ]);
    },
  );
});

describe('updating', () => {
  const saved = (content) => {
    const path = join(scratch({}), 'orchard.po');
    writeFileSync(path, content);
    return path;
  };

  test('keeps translations and notes, offers guesses as fuzzy, and drops what has gone', () => {
    const messages = messagesOf(
      "[words('Crop'), term('Coins'), words('They bear fruit.'), words('Rain')]",
    );
    const own = catalogue(
      entry('Snow', 'Снег'),
      entry('They bore fruit.', 'Дали "урожай".\n'),
      entry('Crop', 'Урожай', { comments: { translator: 'Не «жатва».' } }),
    );
    const elsewhere = catalogue(entry('Coins', 'Монеты', { msgctxt: 'term' }));
    const file = poFile('ru', merged(messages, own, elsewhere));
    const entries = entriesIn(saved(file));
    const shown = [...messages.keys()]
      .map((key) => entries.get(key))
      .map(({ msgstr, comments }) => [msgstr[0], comments.flag ?? comments.translator]);
    expect(shown).toEqual([
      ['Урожай', 'Не «жатва».'],
      ['Монеты', 'fuzzy'],
      ['Дали "урожай".\n', 'fuzzy'],
      ['', undefined],
    ]);
    expect(String(file).match(/(?<=^msgid ").+(?=")/gm)).toEqual([
      'Crop',
      'Coins',
      'They bear fruit.',
      'Rain',
    ]);
  });

  test('reads a file as Notepad saves it', () => {
    const entries = entriesIn(saved('\ufeffmsgid "Crop"\r\nmsgstr "Урожай"\r\n'));
    expect(entries.get(keyOf('', 'Crop')).msgstr).toEqual(['Урожай']);
  });

  test('names a file that has an entry twice', () => {
    const path = saved('msgid "Crop"\nmsgstr "Урожай"\n\nmsgid "Crop"\nmsgstr "Жатва"\n');
    expect(() => entriesIn(path)).toThrow(/orchard\.po cannot be read.*Crop/);
  });
});
