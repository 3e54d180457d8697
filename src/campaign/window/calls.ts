import type { Handlers } from '../handlers';
import type { WindowCalls } from '../protocol';

export const windowCalls = {} as Handlers<keyof WindowCalls>;
