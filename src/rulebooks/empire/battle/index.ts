import type { Chapter } from '../chapter';
import { battles } from './battles';

export const battle: Chapter = { rules: {}, tables: [battles] };
