/** The calls that keep the board and the players' files. */

/** How far a piece of work on the shared files has come. */
export interface ShareProgress {
  readonly title: string;
  /** A sentence for each file that failed, and for whatever else the GM should know. */
  readonly notes: readonly string[];
  /** False if time ran out. The same call goes on from there. */
  readonly finished: boolean;
  /** The players whose files failed, and the board's name if it did. */
  readonly failed: readonly string[];
  /** Files are held back, as sides have changed hands. On a yes, publish with `confirm: token`. */
  readonly question?: { readonly title: string; readonly text: string; readonly token: string };
}

export interface FileStatus {
  /** Neither is known until the file has been made. */
  readonly id?: string | undefined;
  readonly address?: string | undefined;
  /** Of the campaign, when the file was last written. */
  readonly revision?: number | undefined;
  /** Why there is no file, or why it failed the last time. */
  readonly trouble?: string | undefined;
}

export interface PlayerFileStatus extends FileStatus {
  readonly name: string;
  readonly email: string;
  /** What their file held when this turn's orders were last collected. */
  readonly collected?: { readonly orders: number; readonly done: boolean } | undefined;
}

export interface Switches {
  readonly board: boolean;
  readonly playerFiles: boolean;
  /** The players may view the campaign's own file. */
  readonly openGame: boolean;
}

/** A file that is open to somebody who should have been shut out of it. */
export interface StillOpen extends FileStatus {
  readonly way: keyof Switches;
  readonly name: string;
}

export interface Sharing {
  /** A way that the GM has stopped stays on until everyone is shut out. */
  readonly on: Switches;
  /** As the GM last set them. */
  readonly wanted: Switches;
  readonly stillOpen: readonly StillOpen[];
  readonly revision: number;
  /** Of the campaign's own file. */
  readonly address: string;
  readonly board: FileStatus;
  readonly players: readonly PlayerFileStatus[];
}

export interface ShareCalls {
  /** As the files were last found. It opens none of them. */
  sharing: { request: object; result: Sharing };
  /** Switches some things on or off, then publishes. The GM must be warned before `openGame`. */
  share: { request: Partial<Switches>; result: ShareProgress };
  /** Writes every file, or those that the last publishing did not reach. */
  publish: { request: { readonly confirm?: string }; result: ShareProgress };
  /** Brings the orders in from the players' files, and writes back how each was understood. */
  collect: { request: object; result: ShareProgress };
  /** A new file in place of a player's, or without a player, of the board. */
  remake: { request: { readonly player?: string }; result: ShareProgress };
  /** The GM has closed all that is `stillOpen`, in Google's own Share dialog. */
  closedByHand: { request: object; result: object };
}
