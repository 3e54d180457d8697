import type { Chapter } from '../chapter';

export const navy: Chapter = { rules: {} };
