import type { Picture } from '../../engine/maps/picture';

export interface Maps {
  readonly turn: number;
  readonly maps: readonly {
    readonly rulebook: string;
    readonly picture: Picture<string>;
  }[];
}

export interface MapCalls {
  /** Every map of the game as it stands. `as` is a player, a side or `public`; without it, the GM. */
  maps: { request: { readonly as?: string | undefined }; result: Maps };
}
