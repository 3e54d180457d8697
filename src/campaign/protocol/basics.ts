export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface ShownTrouble {
  readonly tab?: string;
  /** In A1 notation. */
  readonly cell?: string;
  /** Complete: it starts with the tab and the cell. */
  readonly text: string;
}
