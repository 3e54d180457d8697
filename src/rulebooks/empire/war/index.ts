import type { Chapter } from '../chapter';
import { wars } from './wars';

export const war: Chapter = { rules: {}, tables: [wars] };
