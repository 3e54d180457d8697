import type { Handlers } from '../handlers';
import type { DeskCalls } from '../protocol';

export const deskCalls = {} as Handlers<keyof DeskCalls>;
