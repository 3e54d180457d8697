import type { Execution } from '../execution';
import type { ScriptService } from '../service';
import { consoleService, session, utilities } from './base';
import { drive } from './drive';
import { htmlService } from './html';
import { lockService } from './lock';
import { propertiesService } from './properties';
import { scriptApp } from './script-app';
import { sheets } from './sheets';
import { spreadsheetApp } from './spreadsheet-app';

/** Google's globals, as one execution sees them. */
export function globalsOf(execution: Execution): Record<string, ScriptService> {
  const advanced = execution.platform.addon.manifest.dependencies?.enabledAdvancedServices ?? [];
  const enabled = (id: string, wanted: string, make: (execution: Execution) => ScriptService) => {
    const api = advanced.find(({ serviceId, version }) => serviceId === id && version === wanted);
    return api && { [api.userSymbol]: make(execution) };
  };
  return {
    console: consoleService(execution),
    HtmlService: htmlService(execution),
    LockService: lockService(execution),
    PropertiesService: propertiesService(execution),
    ScriptApp: scriptApp(execution),
    Session: session(execution),
    SpreadsheetApp: spreadsheetApp(execution),
    Utilities: utilities(execution),
    ...enabled('sheets', 'v4', sheets),
    ...enabled('drive', 'v3', drive),
  };
}
