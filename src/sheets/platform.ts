import type { Platform } from '../campaign/platform';
import { workbook } from './api';
import { isHourly, setHourly, utcOffset } from './clock';
import { hasConsent } from './consent';
import { createFile, editedFiles, isInvalid, failureKindOf, sharedFile } from './files';

/** Long enough to queue behind another action, which then has this one refused as overtaken. */
const LOCK_WAIT_MS = 20_000;

const properties = () => PropertiesService.getDocumentProperties();
const fileId = () => SpreadsheetApp.getActiveSpreadsheet().getId();

/** Made at the start of an execution, whose time it then keeps. */
export const google = (installed: Platform['installed'], began = Date.now()): Platform => ({
  ...workbook(fileId),
  installed,
  fileId,
  failureKindOf,
  isInvalid,
  isHourly,
  setHourly,
  utcOffset,
  hasConsent,
  file: sharedFile,
  createFile,
  editedFiles,
  account: () => Session.getEffectiveUser().getEmail().toLowerCase(),
  sleep(ms) {
    Utilities.sleep(ms);
  },
  elapsed: () => Date.now() - began,
  exclusively(work) {
    const lock = LockService.getDocumentLock();
    if (!lock.tryLock(LOCK_WAIT_MS)) return undefined;
    try {
      return work();
    } finally {
      try {
        lock.releaseLock();
      } catch {
        // The lock ends with the execution anyway, and the work's own result must get through.
      }
    }
  },
  property: (key) => properties().getProperty(key) ?? undefined,
  setProperty(key, value) {
    properties().setProperty(key, value);
  },
  deleteProperty(key) {
    properties().deleteProperty(key);
  },
  randomText: () => Utilities.getUuid(),
  report(error) {
    console.error((Object(error) as { stack?: string }).stack ?? error);
  },
  now: () => new Date().toISOString(),
  locale: () => Session.getActiveUserLocale() || 'en',
});
