/** The function of `main.ts` that the trigger calls. */
const HANDLER = 'everyHour';

const triggers = () =>
  ScriptApp.getProjectTriggers().filter((each) => each.getHandlerFunction() === HANDLER);

export const isHourly = (): boolean => triggers().length > 0;

export function setHourly(on: boolean): void {
  if (!on) for (const trigger of triggers()) ScriptApp.deleteTrigger(trigger);
  else if (!isHourly()) ScriptApp.newTrigger(HANDLER).timeBased().everyHours(1).create();
}

/** Google knows the world's time zones; the language's own `Intl` cannot be counted on there. */
export function utcOffset(timeZone: string, at: number): number {
  const offset = Number(Utilities.formatDate(new Date(at), timeZone, 'Z'));
  return Math.trunc(offset / 100) * 60 + (offset % 100);
}
