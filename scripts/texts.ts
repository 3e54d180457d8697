// Brings the PO files up to date with the code, and lists what is left for a translator to do.
import { TRANSLATED } from './texts/catalogue.js';
import { faultsIn } from './texts/check';
import { extract } from './texts/extract';
import { updateLanguage } from './texts/update';

try {
  const extracted = extract();
  for (const language of TRANSLATED) updateLanguage(language, extracted);
  const faults = faultsIn(extracted);
  console.log(faults.length > 0 ? faults.join('\n') : 'Every text is translated.');
  process.exitCode = faults.length > 0 ? 1 : 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
