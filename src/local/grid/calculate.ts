/** The one calculation that the sandbox and the command line share, so that they always agree. */
import {
  LocaleType,
  LogLevel,
  Univer,
  UniverInstanceType,
  type ICellData,
  type IWorkbookData,
  type Nullable,
} from '@univerjs/core';
import {
  ErrorType,
  FormulaDataModel,
  ICalculateFormulaService,
  IFunctionService,
  NumberValueObject,
  UniverFormulaEnginePlugin,
  type IAllRuntimeData,
} from '@univerjs/engine-formula';
import type { Language } from '../../engine/text/language';
import { unpack } from '../host/file/cells';
import { tokensOf } from '../host/file/formula';
import { sheetNamed, type CellError, type HostSheet, type Spreadsheet } from '../host/file/state';
import { CustomFunction, type CustomFormulas } from './custom-function';
import { toUniver } from './dialect';
import { obstacles } from './obstacles';
import { hasFormula, withResults } from './results';
import * as texts from './texts';
import { keyOf, matrixOf } from './to-workbook';
import { codeOf, resultOf, toCellValue, valueOf, type CellResult } from './values';

const UNIT = 'calculation';
const placeOf = (key: string, row: number, column: number) => `${key} ${row} ${column}`;

/** The file with every result and spill worked out afresh. No earlier result is looked at. */
export async function calculate(
  file: Spreadsheet,
  formulas: CustomFormulas,
  language: Language = 'en',
): Promise<Spreadsheet> {
  if (!hasFormula(file)) return withResults(file, () => []);
  const univer = new Univer({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: {} },
    logLevel: LogLevel.SILENT,
  });
  try {
    const errors = new Map<string, CellError>();
    const data = await run(univer, file, formulas, errors, language);
    return withResults(file, (sheet) =>
      resultsOf(sheet, data, errors, language).filter(
        ([row, column]) => !echoesBlank(file, sheet, row, column, data),
      ),
    );
  } finally {
    univer.dispose();
  }
}

async function run(
  univer: Univer,
  file: Spreadsheet,
  formulas: CustomFormulas,
  errors: Map<string, CellError>,
  language: Language,
): Promise<IAllRuntimeData | undefined> {
  univer.registerPlugin(UniverFormulaEnginePlugin);
  const sheets = Object.fromEntries(
    file.sheets.map((sheet) => [keyOf(sheet.properties.sheetId), inputsOf(file, sheet)]),
  );
  univer.createUnit<IWorkbookData, never>(UniverInstanceType.UNIVER_SHEET, {
    id: UNIT,
    sheetOrder: Object.keys(sheets),
    sheets,
  });
  const injector = univer.__getInjector();
  const functions = injector.get(IFunctionService);
  roundToWholeByDefault(functions);
  const onError = (key: string, row: number, column: number, message: string) => {
    const place = placeOf(key, row, column);
    if (!errors.has(place)) errors.set(place, { type: 'ERROR', message });
  };
  functions.registerExecutors(
    ...formulas.formulaNames.map((name) => new CustomFunction(name, formulas, onError)),
  );

  for (const { sheet, row, column, error } of obstacles(
    file,
    (name) => functions.hasExecutor(name),
    language,
  )) {
    const key = keyOf(sheet.properties.sheetId);
    errors.set(placeOf(key, row, column), error);
    Object.assign(sheets[key]?.cellData[row]?.[column] ?? {}, { f: `=${codeOf(error)}` });
  }

  const service = injector.get(ICalculateFormulaService);
  let data: IAllRuntimeData | undefined;
  service.executionCompleteListener$.subscribe((done) => (data = done));
  await service.execute({
    formulaData: injector.get(FormulaDataModel).getFormulaData(),
    forceCalculate: true,
    arrayFormulaCellData: {},
    arrayFormulaRange: {},
    dirtyRanges: [],
    dirtyNameMap: {},
    dirtyDefinedNameMap: {},
    dirtyUnitFeatureMap: {},
    dirtyUnitOtherFormulaMap: {},
    clearDependencyTreeCache: {},
  });
  return data;
}

/** In Sheets `=B2` is blank if B2 is, where Univer gives 0. To a turn, the two are not the same. */
function echoesBlank(
  file: Spreadsheet,
  sheet: HostSheet,
  row: number,
  column: number,
  data?: IAllRuntimeData,
): boolean {
  const { formula = '' } = unpack(sheet.rows[row]?.[column]);
  const [, only, ...rest] = tokensOf(formula).filter(({ text }) => text.trim());
  const key = keyOf(sheet.properties.sheetId);
  if (!only?.reference || only.reference.to || rest.length > 0) return false;
  if (data?.unitData[UNIT]?.[key]?.getValue(row, column)?.v !== 0) return false;
  const {
    tab = sheet.properties.title,
    from: { row: top = 0, column: left = 0 },
  } = only.reference;
  const source = sheetNamed(file, tab) ?? sheet;
  const cell = unpack(source.rows[top]?.[left]);
  if (cell.formula !== undefined) return echoesBlank(file, source, top, left, data);
  const spilled = data.arrayFormulaCellData[UNIT]?.[keyOf(source.properties.sheetId)]?.getValue(
    top,
    left,
  );
  return (cell.value ?? valueOf(spilled)) === undefined;
}

/** Sheets lets the number of places be left out. */
function roundToWholeByDefault(functions: IFunctionService): void {
  for (const name of ['ROUND', 'ROUNDUP', 'ROUNDDOWN']) {
    const executor = functions.getExecutor(name);
    if (!executor) continue;
    const round = executor.calculate.bind(executor);
    executor.minParams = 1;
    executor.calculate = (value, places = NumberValueObject.create(0)) => round(value, places);
  }
}

function inputsOf(file: Spreadsheet, sheet: HostSheet) {
  const { sheetId, title, gridProperties } = sheet.properties;
  const sizeOf = (tab = title) => (sheetNamed(file, tab) ?? sheet).properties.gridProperties;
  const cellData = matrixOf(sheet, ({ value, formula }): ICellData | undefined => {
    if (formula !== undefined) return { f: toUniver(formula, sizeOf) };
    return value === undefined ? undefined : toCellValue(value);
  });
  const { rowCount, columnCount } = gridProperties;
  return { id: keyOf(sheetId), name: title, rowCount, columnCount, cellData };
}

function resultsOf(
  sheet: HostSheet,
  data: IAllRuntimeData | undefined,
  errors: ReadonlyMap<string, CellError>,
  language: Language,
) {
  const key = keyOf(sheet.properties.sheetId);
  const [own, spilled] = [data?.unitData[UNIT]?.[key], data?.arrayFormulaCellData[UNIT]?.[key]];
  const results: [row: number, column: number, result: CellResult][] = [];
  const read = (cell: Nullable<ICellData>, row: number, column: number): CellResult => {
    const result = resultOf(valueOf(cell) ?? '');
    if (typeof result !== 'object') return result;
    if (cell?.v === ErrorType.SPILL) return { ...result, message: texts.noRoom[language] };
    return errors.get(placeOf(key, row, column)) ?? result;
  };
  spilled?.forValue((row, column, cell) => {
    if (valueOf(cell) !== undefined) results.push([row, column, read(cell, row, column)]);
  });
  matrixOf(sheet, ({ formula }, row, column) => {
    if (formula === undefined) return;
    const cell = own?.getValue(row, column);
    results.push([
      row,
      column,
      cell ? read(cell, row, column) : { type: 'ERROR', message: texts.notCalculated[language] },
    ]);
  });
  return results;
}
