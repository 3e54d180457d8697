import type { Chapter } from '../chapter';

export const economy: Chapter = { rules: {} };
