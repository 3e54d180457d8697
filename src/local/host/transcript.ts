export type Button = 'OK' | 'CANCEL' | 'YES' | 'NO' | 'CLOSE';

export interface ShownMenuItem {
  readonly label: string;
  readonly handler: string;
}

export interface ShownMenu {
  readonly label: string;
  readonly items: readonly (ShownMenuItem | ShownMenu | 'separator')[];
}

export interface Dialog {
  readonly kind: 'alert' | 'prompt';
  readonly title: string;
  readonly text: string;
  readonly buttons: readonly Button[];
}

/** A button, or what is typed into a prompt before its first button, or another, is pressed. */
export type DialogAnswer = Button | { readonly text: string; readonly button?: Button };

export interface Toast {
  readonly title: string;
  readonly text: string;
}

/** A page of HTML. Unlike a `Dialog`, it does not suspend the script. */
export interface HtmlPage {
  readonly kind: 'sidebar' | 'dialog';
  readonly title: string;
  readonly html: string;
  /** In pixels. A sidebar is always 300 wide, and as high as the window. */
  readonly width: number;
  readonly height: number;
}

/** A cell, counted from 0. */
export interface Selection {
  readonly tabId: number;
  readonly row: number;
  readonly column: number;
}

/** Something that the script has put before the user, without waiting for them. */
export type Shown =
  | { readonly menu: ShownMenu }
  | { readonly toast: Toast; readonly seconds: number }
  | { readonly page: HtmlPage }
  | { readonly selection: Selection };

/** What one execution showed and did, in sequence. */
export interface Transcript {
  readonly menus: ShownMenu[];
  readonly dialogs: Dialog[];
  readonly toasts: Toast[];
  readonly pages: HtmlPage[];
  readonly logs: string[];
  /** Every call to a service, such as `Sheets.Spreadsheets.get`. */
  readonly calls: string[];
}
