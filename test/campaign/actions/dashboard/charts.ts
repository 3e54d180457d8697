/** Charts as their reader sees them. */
import { plotOf } from '../../../../src/local/grid/charts';

export function chartsIn(file, title = 'Dashboard') {
  const { charts = [] } = file.sheets.find(({ properties }) => properties.title === title);
  return charts.map((chart) => plotOf(file, chart));
}

export const titlesIn = (file, tab = undefined) => chartsIn(file, tab).map(({ title }) => title);

/** The figures of each line of a chart, by its label. */
export function linesOf(file, title, tab = undefined) {
  const { lines } = chartsIn(file, tab).find((chart) => chart.title === title);
  return Object.fromEntries(lines.map(({ label, figures }) => [label, figures]));
}
