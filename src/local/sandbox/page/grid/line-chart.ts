/** Draws a chart much as Sheets would. */
import { CategoryScale, Chart, Legend, LinearScale, LineController, LineElement } from 'chart.js';
import { PointElement, SubTitle, Title, Tooltip, type Plugin } from 'chart.js';
import type { Language } from '../../../../engine/text/language';
import type { PlottedChart } from '../../../grid/charts';

Chart.register(CategoryScale, LinearScale, LineController, LineElement, PointElement);
Chart.register(Legend, SubTitle, Title, Tooltip);
Chart.defaults.font.family = 'Arial, sans-serif';
Chart.defaults.color = '#3c4043';

/** A saved picture would otherwise be see-through, and unreadable on a dark forum. */
const paper: Plugin<'line'> = {
  id: 'paper',
  beforeDraw({ ctx, width, height }) {
    ctx.save();
    ctx.fillStyle = '#ffffff';
    ctx.fillRect(0, 0, width, height);
    ctx.restore();
  },
};

export function drawLines(canvas: HTMLCanvasElement, plot: PlottedChart, language: Language) {
  const heading = { display: true, align: 'start' } as const;
  const format = plot.percent ? ({ style: 'percent', minimumFractionDigits: 0 } as const) : {};
  const datasets = plot.lines.map(({ label, figures, colour, dashed, width, dot }) => ({
    label,
    yAxisID: 'y',
    data: [...figures],
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: width,
    borderDash: dashed ? [6, 4] : [],
    pointRadius: dot / 2,
  }));
  return new Chart(canvas, {
    type: 'line',
    data: { labels: [...plot.domain], datasets },
    plugins: [paper],
    options: {
      locale: language,
      animation: false,
      responsive: false,
      devicePixelRatio: 2,
      layout: { padding: { top: 4, bottom: 8, left: 16, right: 12 } },
      interaction: { mode: 'nearest', intersect: false },
      scales: {
        x: {
          title: { display: true, text: plot.axisTitle },
          grid: { display: false },
          ticks: { maxRotation: 0, autoSkipPadding: 24 },
        },
        // An empty axis, lest the legend's strokes seem to carry on the lines that end beside them.
        gutter: {
          type: 'linear',
          axis: 'y',
          position: 'right',
          border: { display: false },
          grid: { display: false },
          ticks: { display: false },
          afterFit: (scale) => {
            scale.width = 20;
          },
        },
        y: {
          beginAtZero: true,
          border: { display: false },
          grid: { color: '#e8eaed' },
          ticks: { format, maxTicksLimit: 7, ...(!plot.percent && { precision: 0 }) },
        },
      },
      plugins: {
        title: {
          ...heading,
          text: plot.title,
          color: '#202124',
          font: { size: 16 },
          padding: { top: 10, bottom: 2 },
        },
        subtitle: {
          ...heading,
          text: plot.subtitle,
          color: plot.subtitleColour,
          padding: { bottom: 14 },
        },
        legend: {
          position: 'right',
          align: 'start',
          fullSize: false,
          labels: { boxWidth: 22, boxHeight: 0, padding: 6 },
        },
      },
    },
  });
}
