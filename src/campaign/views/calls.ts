import type { Handlers } from '../handlers';
import type { ViewCalls } from '../protocol';

export const viewCalls = {} as Handlers<keyof ViewCalls>;
