/** Who may see something. The GM sees everything. */
export type Audience =
  'public' | 'gm' | { readonly sides: readonly string[] } | { readonly player: string };

export function only(...sides: string[]): Audience {
  return { sides };
}

/** Someone other than the GM. The public has no name and no sides. */
export interface Viewer {
  readonly player?: string;
  readonly sides: readonly string[];
}

export function maySee(viewer: Viewer, audience: Audience, openGame = false): boolean {
  if (typeof audience === 'string') return audience === 'public';
  if (openGame) return true;
  if ('player' in audience) return audience.player === viewer.player;
  return audience.sides.some((side) => viewer.sides.includes(side));
}
