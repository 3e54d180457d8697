import type { Chapter } from '../chapter';
import { armies, troops } from './armies';

export const forces: Chapter = { rules: {}, tables: [armies, troops] };
