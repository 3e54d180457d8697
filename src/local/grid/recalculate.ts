import { activeFile } from '../host/file/state';
import type { Host } from '../host/host';
import { hasFormula, withResults } from './results';

/** Brings the result of every formula in the host's active file up to date. */
export async function recalculate(host: Host): Promise<void> {
  const file = activeFile(host.state);
  if (!hasFormula(file)) {
    // A formula that was deleted may have left its spill behind.
    file.sheets = withResults(file, () => []).sheets;
    return;
  }
  // Univer is slow to load, and most campaigns have no formula.
  const { calculate } = await import('./calculate');
  const calculated = await calculate(file, {
    formulaNames: host.formulaNames,
    formula: (name, args) => Promise.resolve({ value: host.formula(name, args) }),
  });
  file.sheets = calculated.sheets;
}
