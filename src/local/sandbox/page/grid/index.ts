/** The sandbox's spreadsheet: a file goes in, and comes out whole after each edit. */
import { CommandType, IUndoRedoService, LifecycleService, LifecycleStages } from '@univerjs/core';
import { FormulaDataModel } from '@univerjs/engine-formula';
import type { Language } from '../../../../engine/text/language';
import { calculate } from '../../../grid/calculate';
import type { FormulaAnswer, CustomFormulas } from '../../../grid/custom-function';
import { sheetIdOf, toFile } from '../../../grid/to-file';
import { toWorkbook } from '../../../grid/to-workbook';
import type { Spreadsheet } from '../../../host/file/state';
import { ChartLayer } from './charts';
import { letDropdownsFollow } from './dropdowns';
import { fitRows } from './heights';
import { readDropdownsToTabEnd } from './open-ranges';
import { FormulaResults } from './results';
import { sortBelowFrozenRows } from './sorting';
import { typeAsInSheets } from './typing';
import { refuseUnstorable } from './unstorable';
import { startUniver, type Book, type Univer } from './univer';
import { goTo, restoreView, viewOf } from './view';

export interface GridOptions extends CustomFormulas {
  readonly language: Language;
  onEdit(file: Spreadsheet): void;
  /** The row and the column count from 0. */
  onSelect(cell: { tabId: number; row: number; column: number }): void;
}

export interface SandboxGrid {
  /** Shows another state of the file, in the same place, with nothing to undo. */
  load(file: Spreadsheet): Promise<void>;
  select(tabId: number, a1: string): void;
  /** Commits the cell being edited, and waits until `onEdit` has had every change. */
  settled(): Promise<void>;
}

export function mountGrid(element: HTMLElement, options: GridOptions): Promise<SandboxGrid> {
  const univer = startUniver(element, options.language);
  return Promise.resolve(
    new UniverGrid(univer, new ChartLayer(element, options.language), options),
  );
}

/** One edit is several mutations, which are read together. */
const PAUSE_MS = 30;
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** Neither the order of a cell's fields nor the language of an error's message is a change. */
const fingerprint = (file: Spreadsheet) =>
  JSON.stringify(file, (_, value: unknown) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([name]) => name !== 'message')
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );

class UniverGrid implements SandboxGrid {
  private shown:
    { book: Book; origin: Spreadsheet; now: Spreadsheet; reported: string } | undefined;
  private readonly results: FormulaResults;
  /** The add-on's formulas depend on their arguments alone. */
  private readonly answers = new Map<string, FormulaAnswer>();
  private readonly fitted = new Set<string>();
  private queue = Promise.resolve();
  private loads = 0;
  private selected = '';
  private changed = false;
  private writing = false;

  constructor(
    private readonly univer: Univer,
    private readonly charts: ChartLayer,
    private readonly options: GridOptions,
  ) {
    this.results = new FormulaResults(univer);
  }

  load(file: Spreadsheet): Promise<void> {
    const origin = structuredClone(file);
    return this.enqueue(async () => {
      const { api, injector } = this.univer;
      const old = this.shown?.book;
      const view = old && viewOf(old);
      this.shown = undefined;
      if (old) api.disposeUnit(old.getId());
      const book = api.createWorkbook(toWorkbook(origin, `campaign${++this.loads}`));
      if (!old) await this.start();
      await pause();
      if (view) restoreView(book, view);
      injector.get(IUndoRedoService).clearUndoRedo(book.getId());
      this.shown = { book, origin, now: origin, reported: fingerprint(origin) };
      this.answers.clear();
      this.fitted.clear();
      this.fit();
      await this.report();
      this.reportSelection();
    });
  }

  select(tabId: number, a1: string): void {
    const go = () => {
      if (this.shown) goTo(this.shown.book, tabId, a1);
    };
    if (this.shown) go();
    else void this.queue.then(go);
  }

  async settled(): Promise<void> {
    await this.queue;
    if (this.shown?.book.isCellEditing()) await this.shown.book.endEditingAsync(true);
    await this.enqueue(() => this.report());
  }

  private async start(): Promise<void> {
    const { api, injector } = this.univer;
    this.results.start();
    readDropdownsToTabEnd(this.univer);
    await injector.get(LifecycleService).onStage(LifecycleStages.Rendered);
    typeAsInSheets(this.univer);
    letDropdownsFollow(this.univer);
    sortBelowFrozenRows(this.univer);
    refuseUnstorable(this.univer, this.options.language);
    api.addEvent(api.Event.CommandExecuted, ({ id, type }) => {
      if (id.endsWith('set-worksheet-active')) this.fit();
      if (/set-worksheet-active|scroll|zoom/.test(id)) this.drawCharts();
      if (/set-selections|set-worksheet-active/.test(id)) this.reportSelection();
      if (
        type !== CommandType.MUTATION ||
        /^(doc|formula)\.|row-auto-height$/.test(id) ||
        this.writing ||
        this.changed
      )
        return;
      this.changed = true;
      void this.enqueue(() => pause().then(() => this.report()));
    });
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Reads the grid and calculates it, again if it was edited meanwhile. */
  private async report(): Promise<void> {
    const { shown, options } = this;
    this.changed = false;
    if (!shown) return;
    const { book, origin } = shown;
    const model = this.univer.injector.get(FormulaDataModel);
    const typed = toFile(book.save(), origin, (key, row, column) =>
      model.getFormulaStringByCell(row, column, key, book.getId()),
    );
    const formula = (name: string, args: unknown[]) => this.answer(name, args);
    const file = await calculate(
      typed,
      { formulaNames: options.formulaNames, formula },
      options.language,
    );
    if (this.changed as boolean) return this.report();
    this.writing = true;
    try {
      this.results.show(book, file);
    } finally {
      this.writing = false;
    }
    shown.now = file;
    this.drawCharts();
    const reported = fingerprint(file);
    if (reported === shown.reported) return;
    shown.reported = reported;
    options.onEdit(structuredClone(file));
  }

  private async answer(name: string, args: unknown[]): Promise<FormulaAnswer> {
    const key = JSON.stringify([name, args]);
    const answer = this.answers.get(key) ?? (await this.options.formula(name, args));
    if (!('error' in answer)) this.answers.set(key, answer);
    return answer;
  }

  private drawCharts(): void {
    if (this.shown) this.charts.show(this.shown.book, this.shown.now);
  }

  /** A tab is measured when it is first seen. */
  private fit(): void {
    const book = this.shown?.book;
    const key = book?.getActiveSheet().getSheetId() ?? '';
    if (!book || this.fitted.has(key)) return;
    this.fitted.add(key);
    fitRows(this.univer, book, key);
  }

  private reportSelection(): void {
    const tab = this.shown?.book.getActiveSheet();
    const cell = tab?.getSelection()?.getCurrentCell();
    if (!tab || !cell) return;
    const place = {
      tabId: sheetIdOf(tab.getSheetId()),
      row: cell.actualRow,
      column: cell.actualColumn,
    };
    if (JSON.stringify(place) === this.selected) return;
    this.selected = JSON.stringify(place);
    this.options.onSelect(place);
  }
}
