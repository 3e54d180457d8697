import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { partsOf } from '../../../src/engine/rulebook/links';
import { isParticle } from '../../../src/engine/text/grammar';
import { LANGUAGES } from '../../../src/engine/text/language';
import { RULEBOOKS } from '../../../src/rulebooks';

/** Read from the source, because most phrases are private to their file. */
function wordingsIn(folder, maker) {
  const root = join(__dirname, '../../../src', folder);
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.flatMap((file) => {
    const found = [];
    const visit = (node) => {
      if (ts.isCallExpression(node) && node.expression.text === maker) {
        found.push(
          node.arguments.map((each) => (ts.isStringLiteralLike(each) ? each.text : undefined)),
        );
      }
      ts.forEachChild(node, visit);
    };
    visit(
      ts.createSourceFile(file, readFileSync(join(root, file), 'utf8'), ts.ScriptTarget.Latest),
    );
    return found;
  });
}

const blanksOf = (wording) => [...wording.matchAll(/\{(\w+)(?::([^}]+)|\|([^}]+))?\}/g)];

function faultsIn(wordings) {
  const english = blanksOf(wordings[0]).map(([, name]) => name);
  return LANGUAGES.flatMap((language, index) => {
    const wording = wordings[index];
    const blanks = blanksOf(wording);
    const wrong = blanks.filter(([, name, style, forms]) => {
      if (!english.includes(name)) return true;
      if (forms)
        return language === 'ko' || forms.split('|').length !== (language === 'ru' ? 3 : 2);
      return (
        style && !['%', '+', '+%'].includes(style) && !(language === 'ko' && isParticle(style))
      );
    });
    const unclosed = wording.split(/[{}]/).length !== blanks.length * 2 + 1;
    return wrong.length || unclosed ? [wording] : [];
  });
}

describe.each(['engine', 'console', ...partsOf(RULEBOOKS).map(({ id }) => `rulebooks/${id}`)])(
  '%s',
  (folder) => {
    test('every phrase uses only the blanks of its English wording, with known styles', () => {
      const phrases = wordingsIn(folder, 'phrase');
      expect(phrases.length).toBeGreaterThan(0);
      expect(phrases.filter((wordings) => wordings.includes(undefined))).toEqual([]);
      expect(phrases.flatMap(faultsIn)).toEqual([]);
    });

    test('no fixed wording holds a blank that nothing would fill', () => {
      expect(
        wordingsIn(folder, 'words')
          .flat()
          .filter((text) => text?.includes('{')),
      ).toEqual([]);
    });
  },
);

test('the check finds a stray blank, a missing plural and a wrong particle', () => {
  const faulty = ['{n|ход|хода}', '{n:가/이}', '{nombre}'];
  expect(faultsIn(['{n}', ...faulty])).toEqual(faulty);
});
