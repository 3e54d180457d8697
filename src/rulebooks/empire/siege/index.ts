import type { Chapter } from '../chapter';

export const siege: Chapter = { rules: {} };
