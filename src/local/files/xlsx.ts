import type { Workbook } from 'exceljs';

export function isXlsx(path: string): boolean {
  return /\.xlsx$/i.test(path);
}

/**
 * The library is slow to load, and most commands never need it. Its main file would also bring its
 * streaming reader, which rests on a package that states no licence.
 */
export async function newWorkbook(): Promise<Workbook> {
  const { default: Book } = await import('exceljs/lib/doc/workbook.js');
  return new Book();
}
