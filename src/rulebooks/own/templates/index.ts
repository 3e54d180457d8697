import { guilds } from './guilds';
import { kingdoms } from './kingdoms';
import { nations } from './nations';
import type { OwnTemplate } from './template';

export type { OwnTemplate };

/** The first is the demo. */
export const TEMPLATES: readonly OwnTemplate[] = [nations, guilds, kingdoms];
