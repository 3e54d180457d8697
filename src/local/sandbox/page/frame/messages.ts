export type CallOutcome = { readonly value: unknown } | { readonly error: string };

export type FromFrame =
  | { readonly kind: 'run'; readonly id: number; readonly name: string; readonly args: unknown[] }
  | { readonly kind: 'resize'; readonly side: 'width' | 'height'; readonly pixels: number }
  | { readonly kind: 'close' | 'focusEditor' };

export type ToFrame = CallOutcome & { readonly id: number };
