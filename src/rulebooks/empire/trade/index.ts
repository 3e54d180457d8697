import type { Chapter } from '../chapter';

export const trade: Chapter = { rules: {} };
