import { figure, type RowOf, type SummaryTable, type Text, type View } from '../../engine';
import { diasporas, influence, patrons } from './tables';

const { race, patron, share } = influence.columns;

function shown(fraction: number): Text {
  return (language) => figure(fraction, language, '%', 2);
}

/** The peoples, largest first, and the shares in a game where they are public. */
export function standings(view: View): SummaryTable[] {
  const races = [...view.all(diasporas)].sort((a, b) => b.population - a.population);
  // A holding is seen whole or not at all, since one switch opens all its columns.
  const holdings = view.all(influence) as readonly RowOf<typeof influence>[];
  return [
    {
      title: diasporas.name,
      header: [race.header, diasporas.columns.population.header],
      rows: races.map((row) => [row.race, row.population]),
    },
    {
      title: influence.name,
      header: [race.header, patron.header, share.header],
      rows: holdings.map((row) => [row.race, row.patron, shown(row.share)]),
    },
  ];
}

export function statusSheet(view: View): SummaryTable[] {
  const holdings = [...view.own(influence)].sort((a, b) => b.share - a.share);
  return [
    {
      title: patrons.columns.money.header,
      header: [],
      rows: view.own(patrons).map(({ money }) => [patrons.columns.money.header, money]),
    },
    {
      title: influence.name,
      header: [race.header, share.header],
      rows: holdings.map((row) => [row.race, shown(row.share)]),
    },
  ];
}
