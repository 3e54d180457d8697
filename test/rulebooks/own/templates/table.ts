import { resolveTurn } from '../../../../src/engine/play/resolve';
import { say } from '../../../../src/engine/text/language';
import { TEMPLATES } from '../../../../src/rulebooks/own/templates';
import { translator } from '../../../../src/rulebooks/own/templates/translate';
import { gameAt, scriptedDice } from '../../../support/game';
import { cell, column, ownGame } from '../../../support/own';

export const templateNamed = (id) => TEMPLATES.find((each) => each.id === id);

/**
 * A template in one language, which a test speaks to in English. `edits` changes starting cells, as
 * `{ Avelon: { Gold: 5 } }`. Its sample orders are waiting only if `withSample` is set.
 */
export function sitDown(id, language, edits = {}, withSample = false) {
  const [english, local] = ['en', language].map((each) => templateNamed(id).cells(each));
  const cellsOf = ({ tabs }) => Object.entries(tabs).flat(3);
  const known = new Map(cellsOf(english).map((each, at) => [each, cellsOf(local)[at]]));
  const { name: translated } = translator(language);
  const word = (each) => known.get(each) ?? translated(String(each));

  const edited = ([header, ...rows]) => [
    header,
    ...rows.map((row) => {
      const [, changes = {}] = Object.entries(edits).find(([name]) => word(name) === row[0]) ?? [];
      const given = new Map(Object.entries(changes).map(([name, value]) => [word(name), value]));
      const typed = (value) => (typeof value === 'string' ? word(value) : value);
      return row.map((each, at) => (given.has(header[at]) ? typed(given.get(header[at])) : each));
    }),
  ];
  const tabs = Object.fromEntries(
    Object.entries(local.tabs).map(([at, rows]) => [at, edited(rows)]),
  );
  let game = ownGame({ ...local, tabs, language, orders: withSample ? local.orders : [] });

  return {
    word,
    /** The order whose English wording starts so, with its slots filled. */
    order(side, start, slots = {}) {
      const at = english.definitions.orders.findIndex(({ order }) => order.startsWith(start));
      const [wording] = local.definitions.orders[at].order.split('\n');
      const values = new Map(
        Object.entries(slots).map(([name, value]) => [word(name), word(value)]),
      );
      const line = wording.replace(/\{([^:]+):[^}]+\}/g, (_, name) => values.get(name));
      game = game.order(word(side), line);
      return this;
    },
    /** `rolls` has each side's totals in sequence. Any other roll comes to `usual`, or else its highest. */
    advance(rolls = {}, usual?) {
      expect(game.problems()).toEqual([]);
      const { position, rulebooks } = game;
      const left = Object.entries(rolls).map(([side, totals]) => [word(side), [...totals]]);
      const dice = (turn) => (label, spec, isPublic) => {
        const own = left.find(([side]) => turn === position.turn && label.includes(side));
        const total = own?.[1].shift() ?? usual ?? spec.count * spec.sides;
        return scriptedDice({ [label]: total + spec.add })(label, spec, isPublic);
      };
      const result = resolveTurn(position, rulebooks, { dice, autopilot: false });
      game = gameAt(
        rulebooks,
        { ...position, turn: position.turn + 1, tables: result.tables },
        result,
      );
      return this;
    },
    /** Some cells of one row, with names in English. */
    row(tab, name, ...headers) {
      const inEnglish = (value) =>
        typeof value === 'string'
          ? [...known.keys(), ...LADDERS].find((en) => word(en) === value)
          : value;
      return headers.map((header) => inEnglish(cell(game, word(tab), word(name), word(header))));
    },
    column: (tab, header) => column(game, word(tab), word(header)),
    rejections: () => game.rejections(language),
    questions: () => game.position.tables.decisions.map(({ question }) => question),
    told: () => game.outcome.events.map(({ text }) => say(text, language)),
  };
}

const LADDERS = ['Furious', 'Restless', 'Content', 'Jubilant'];
