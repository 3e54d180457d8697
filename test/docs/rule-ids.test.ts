import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import ts from 'typescript';
import { partsOf } from '../../src/engine/rulebook/links';
import { RULEBOOKS } from '../../src/rulebooks';
import { filesUnder } from './files';

/** The first argument of every `describe`, `test` and `it`, with or without `.each`. */
function testNames(file) {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  const names = [];
  const visit = (node) => {
    const [name] = ts.isCallExpression(node) ? node.arguments : [];
    const isText = name && (ts.isStringLiteralLike(name) || ts.isTemplateExpression(name));
    if (isText && /^(describe|test|it)\b/.test(node.expression.getText(source))) {
      names.push(name.getText(source));
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return names;
}

/** Whole ids only: `kiero/growth-cap` does not stand for `kiero/growth`. */
function missingFrom(text, rules) {
  const found = new Set(text.match(/\w+\/[\w-]+/g));
  return Object.keys(rules).filter((id) => !found.has(id));
}

const allTestNames = filesUnder('test', '.test.ts').flatMap(testNames).join('\n');

describe.each(partsOf(RULEBOOKS))('every rule of $id', ({ id, presentation }) => {
  const rules = presentation.ruleTexts;
  test('is explained on the rulebook’s own pages, not just in the generated reference', () => {
    const pages = filesUnder('docs', '.md').filter(
      (page) => basename(page).startsWith(id) && basename(dirname(page)) !== 'reference',
    );
    const text = pages.map((page) => readFileSync(page, 'utf8')).join('\n');
    expect(missingFrom(text, rules)).toEqual([]);
  });

  test('is in the name of a test', () => {
    expect(missingFrom(allTestNames, rules)).toEqual([]);
  });
});
