import type { Chapter } from '../chapter';

export const events: Chapter = { rules: {} };
