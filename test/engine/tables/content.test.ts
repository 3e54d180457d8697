import { contentTable, knownAs, nameColumn, term, whole, words } from '../../../src/engine';

const apple = { en: 'Apple', ru: 'Яблоня', ko: '사과나무', fr: 'Pommier' };
const quince = { en: 'Quince', ru: 'Айва', ko: '모과나무', fr: 'Cognassier' };
const column = { kind: whole(), header: term('Other'), note: words('') };
const trees = (more = {}) =>
  contentTable({
    id: 'orchard.trees',
    name: term('Trees'),
    about: words(''),
    key: ['tree'],
    columns: { tree: nameColumn(term('Tree')), price: column, graftedOn: column, likes: column },
    starter: [
      { tree: apple, price: 10, graftedOn: quince, likes: (language) => [quince[language]] },
      { tree: 'No. 7', price: 0, graftedOn: null, likes: [] },
    ],
    ...more,
  });

test('starter rows are printed in the language of the campaign', () => {
  expect(trees().printed('fr')).toEqual([
    { tree: 'Pommier', price: 10, graftedOn: 'Cognassier', likes: ['Cognassier'] },
    { tree: 'No. 7', price: 0, graftedOn: null, likes: [] },
  ]);
});

test('the names of the rows are known in every language, and no other terms are', () => {
  expect([knownAs(trees(), 'яблоня'), knownAs(trees(), 'Quince')]).toEqual([apple, undefined]);
});

test('a table may know more names than it starts with', () => {
  expect(knownAs(trees({ known: [apple, quince] }), 'Айва')).toBe(quince);
});
