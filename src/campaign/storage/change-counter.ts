/**
 * A menu item cannot speak to an open sidebar. It counts its changes in a property, which the
 * sidebar may watch without using up the reads that Google allows of the spreadsheet.
 */
import type { Platform } from '../platform';

const PROPERTY = 'pulse';

export function pulseOf(platform: Platform): number {
  return Number(platform.property(PROPERTY)) || 0;
}

/** Never throws: the change is made by now, and the sidebar has Refresh. */
export function beat(platform: Platform): void {
  try {
    platform.setProperty(PROPERTY, String(pulseOf(platform) + 1));
  } catch (error) {
    platform.report(error);
  }
}
