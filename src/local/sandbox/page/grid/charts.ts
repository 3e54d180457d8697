/** Univer's open part has no charts, so they lie on a layer of their own over its canvas. */
import type { Language } from '../../../../engine/text/language';
import { plotOf } from '../../../grid/charts';
import { sheetIdOf } from '../../../grid/to-file';
import type { HostChart, Spreadsheet } from '../../../host/file/state';
import { drawLines } from './line-chart';
import type { Book } from './univer';
import './charts.css';

type Tab = ReturnType<Book['getActiveSheet']>;

/** Of Univer's row numbers, column letters and scroll bars. */
const EDGES = { left: 46, top: 20, bars: 12 };
const USUAL_SIZE = { widthPixels: 600, heightPixels: 371 };

function extent(count: number, sizeOf: (line: number) => number): number {
  return Array.from({ length: count }, (_, line) => sizeOf(line)).reduce((a, b) => a + b, 0);
}

function cornerOf(tab: Tab, row: number, column: number) {
  return {
    x: extent(Math.min(column, tab.getMaxColumns()), (at) => tab.getColumnWidth(at)),
    y: extent(Math.min(row, tab.getMaxRows()), (at) => tab.getRowHeight(at)),
  };
}

export class ChartLayer {
  private readonly layer = Object.assign(document.createElement('div'), { className: 'charts' });
  private drawn: { chart: HostChart; canvas: HTMLCanvasElement; drawing: { destroy(): void } }[] =
    [];
  private showing = '';

  constructor(
    private readonly container: HTMLElement,
    private readonly language: Language,
  ) {
    // The wheel scrolls the tab, whatever lies on it.
    this.layer.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.grid()?.dispatchEvent(new WheelEvent(event.type, event));
    });
  }

  /** Draws the charts of the tab in view, unless they are as they were. */
  show(book: Book, file: Spreadsheet): void {
    const id = sheetIdOf(book.getActiveSheet().getSheetId());
    const { charts = [] } = file.sheets.find(({ properties }) => properties.sheetId === id) ?? {};
    const plots = charts.map((chart) => ({ chart, plot: plotOf(file, chart) }));
    const wanted = JSON.stringify(plots);
    if (wanted !== this.showing) {
      this.showing = wanted;
      for (const { drawing } of this.drawn) drawing.destroy();
      this.layer.replaceChildren();
      this.drawn = plots.map(({ chart, plot }) => {
        const { widthPixels, heightPixels } = { ...USUAL_SIZE, ...chart.position.overlayPosition };
        const canvas = Object.assign(document.createElement('canvas'), {
          width: widthPixels,
          height: heightPixels,
          role: 'img',
          ariaLabel: plot.altText,
        });
        this.layer.append(canvas);
        return { chart, canvas, drawing: drawLines(canvas, plot, this.language) };
      });
    }
    this.place(book);
  }

  /** Follows scrolling, zooming, and the sizes of rows and columns. */
  private place(book: Book): void {
    if (this.drawn.length === 0) return;
    const tab = book.getActiveSheet();
    const frame = this.grid()?.parentElement;
    if (this.layer.parentElement !== frame) frame?.append(this.layer);
    const zoom = tab.getZoom();
    const { left, top, bars } = EDGES;
    this.layer.style.inset = `${top * zoom}px ${bars}px ${bars}px ${left * zoom}px`;
    const { sheetViewStartRow, sheetViewStartColumn, offsetX, offsetY } = tab.getScrollState();
    const origin = cornerOf(tab, sheetViewStartRow, sheetViewStartColumn);
    for (const { chart, canvas } of this.drawn) {
      const { anchorCell = {}, ...offsets } = chart.position.overlayPosition ?? {};
      const corner = cornerOf(tab, anchorCell.rowIndex ?? 0, anchorCell.columnIndex ?? 0);
      const x = corner.x + (offsets.offsetXPixels ?? 0) - origin.x - offsetX;
      const y = corner.y + (offsets.offsetYPixels ?? 0) - origin.y - offsetY;
      canvas.style.transform = `scale(${zoom}) translate(${x}px, ${y}px)`;
    }
  }

  private grid(): Element | null {
    return this.container.querySelector('canvas[id^=univer-sheet-main-canvas]');
  }
}
