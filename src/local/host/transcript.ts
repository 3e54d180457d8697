export type Button = 'OK' | 'CANCEL' | 'YES' | 'NO' | 'CLOSE';

export interface MenuItem {
  readonly label: string;
  readonly handler: string;
}

export interface Menu {
  readonly label: string;
  readonly items: readonly (MenuItem | Menu | 'separator')[];
}

export interface Dialog {
  readonly kind: 'alert' | 'prompt';
  readonly title: string;
  readonly text: string;
  readonly buttons: readonly Button[];
}

/** A button, or what is typed into a prompt before its first button, or another, is pressed. */
export type Answer = Button | { readonly text: string; readonly button?: Button };

export interface Toast {
  readonly title: string;
  readonly text: string;
}

/** What one execution showed and did, in sequence. */
export interface Transcript {
  readonly menus: Menu[];
  readonly dialogs: Dialog[];
  readonly toasts: Toast[];
  readonly logs: string[];
  /** Every call to a service, such as `Sheets.Spreadsheets.get`. */
  readonly calls: string[];
}
