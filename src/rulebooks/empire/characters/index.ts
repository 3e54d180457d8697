import type { Chapter } from '../chapter';
import { offices } from './offices';
import { tactics } from './tactics';

export const characters: Chapter = { rules: {}, tables: [offices, tactics] };
