import type { Chapter } from '../chapter';

export const commands: Chapter = { rules: {} };
