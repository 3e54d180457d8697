import { tabsOf } from '../../../../src/campaign/storage/tables';
import { LANGUAGES, spellings } from '../../../../src/engine/text/language';
import { foldHeading } from '../../../../src/engine/text/tokens';
import { RULEBOOKS } from '../../../../src/rulebooks';
import { compileOwn } from '../../../../src/rulebooks/own';
import { TEMPLATES } from '../../../../src/rulebooks/own/templates';
import { NAMES } from '../../../../src/rulebooks/own/templates/names';
import { ownGame } from '../../../support/own';

const textsIn = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [String(value)];

test('every name has a translation of its own, and some template uses it', () => {
  const written = textsIn(TEMPLATES.map((template) => template.cells('en'))).join('\n');
  expect(NAMES.filter(({ en }) => !new RegExp(`\\b${en}\\b`).test(written))).toEqual([]);
  for (const language of LANGUAGES)
    expect(new Set(NAMES.map((name) => foldHeading(name[language]))).size).toBe(NAMES.length);
});

describe.each(TEMPLATES)('$id', (template) => {
  test.each(['ru', 'ko'])('has no English left in %s', (language) => {
    const { definitions, tabs, orders } = template.cells(language);
    const constants = definitions.constants.map(({ name }) => name);
    const cells = textsIn([{ ...definitions, constants }, tabs, orders]);
    expect(cells.filter((text) => text !== 'false' && /[a-z]{2}/i.test(text))).toEqual([]);
  });

  test.each(LANGUAGES)('leaves room in %s for any rulebook to be added', (language) => {
    const { definitions, tabs } = template.cells(language);
    const taken = tabsOf(RULEBOOKS).flatMap(({ name }) => spellings(name).map(foldHeading));
    expect(Object.keys(tabs).filter((title) => taken.includes(foldHeading(title)))).toEqual([]);
    expect(compileOwn(definitions, RULEBOOKS).mistakes).toEqual([]);
  });

  test('gives twenty named sides an even start, under their names as typed', () => {
    const sides = ['Gold', ...'ABCDEFGHIJKLMNOPQRS'].map((name) => name.padEnd(3, 'x'));
    const cells = template.cells('ru', sides);
    const [[, ...rows]] = Object.values(cells.tabs);
    expect(rows).toEqual(sides.map((side) => [side, ...rows[0].slice(1)]));
    expect(cells.orders).toEqual([]);
    expect(ownGame(cells).advance().position.turn).toBe(2);
  });
});
