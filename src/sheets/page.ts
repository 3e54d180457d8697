import type { Opening } from '../campaign/protocol';

export function pageFor(opening: Opening): string {
  return `<!doctype html><p>${opening.view}</p>`;
}
