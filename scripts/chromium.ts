import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const { CHROMIUM_PATH, PATH = '' } = process.env;

export const NO_CHROMIUM = 'Chromium was not found. Put it on the PATH, or set CHROMIUM_PATH.';

/** The browser for tests and pictures, if there is one. */
export const executablePath = (
  CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : NAMES.flatMap((name) => PATH.split(delimiter).map((at) => join(at, name)))
).find((path) => existsSync(path));
