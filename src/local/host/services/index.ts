import type { Execution } from '../execution';
import type { Service } from '../service';
import { consoleService, scriptApp, session, utilities } from './base';
import { htmlService } from './html';
import { lockService } from './lock';
import { propertiesService } from './properties';
import { sheets } from './sheets';
import { spreadsheetApp } from './spreadsheet-app';

/** Google's globals, as one execution sees them. */
export function globalsOf(execution: Execution): Record<string, Service> {
  const advanced = execution.platform.addon.manifest.dependencies?.enabledAdvancedServices ?? [];
  const api = advanced.find(({ serviceId, version }) => serviceId === 'sheets' && version === 'v4');
  return {
    console: consoleService(execution),
    HtmlService: htmlService(execution),
    LockService: lockService(execution),
    PropertiesService: propertiesService(execution),
    ScriptApp: scriptApp(),
    Session: session(execution),
    SpreadsheetApp: spreadsheetApp(execution),
    Utilities: utilities(execution),
    ...(api && { [api.userSymbol]: sheets(execution) }),
  };
}
