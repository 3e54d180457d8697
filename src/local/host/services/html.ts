import type { Execution } from '../execution';
import { mismatch, noMore, ScriptService, text } from '../service';
import type { HtmlPage } from '../transcript';

const SCOPES = ['script.container.ui'];
const SIDEBAR_WIDTH = 300;
const DEFAULT_SIZE = { width: 500, height: 300 };

const outputs = new WeakMap<ScriptService, Omit<HtmlPage, 'kind'>>();

export function htmlService(execution: Execution): ScriptService {
  return new ScriptService('HtmlService', {
    createHtmlOutput(html, ...rest) {
      execution.authorise(['CUSTOM_FUNCTION', 'LIMITED', 'FULL']);
      noMore('createHtmlOutput', rest);
      let content = { title: '', html: withoutComments(text(html)), ...DEFAULT_SIZE };
      const set = (change: Partial<typeof content>) => {
        content = { ...content, ...change };
        outputs.set(output, content);
        return output;
      };
      const output: ScriptService = new ScriptService('HtmlOutput', {
        setTitle: (title) => set({ title: text(title) }),
        setWidth: (width) => set({ width: pixels(width) }),
        setHeight: (height) => set({ height: pixels(height) }),
      });
      return set({});
    },
  });
}

/** The members of `Ui` that show an `HtmlOutput`. */
export function pageOpeners(execution: Execution): ScriptService['members'] {
  const contentOf = (output: unknown) => {
    execution.authorise(['FULL'], SCOPES);
    const content = output instanceof ScriptService ? outputs.get(output) : undefined;
    if (!content) throw mismatch(output);
    return content;
  };
  return {
    showSidebar(output, ...rest) {
      noMore('showSidebar', rest);
      execution.show({ page: { ...contentOf(output), kind: 'sidebar', width: SIDEBAR_WIDTH } });
    },
    showModalDialog(output, title, ...rest) {
      noMore('showModalDialog', rest);
      execution.show({ page: { ...contentOf(output), kind: 'dialog', title: text(title) } });
    },
  };
}

/** Google strips a script's comments, and has been seen to take the inside of a string for one. */
function withoutComments(html: string): string {
  return html.replace(
    /(<script\b[^>]*>)(.*?)(?=<\/script>)/gs,
    (_, tag: string, code: string) => tag + code.replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, ''),
  );
}

function pixels(arg: unknown): number {
  if (typeof arg !== 'number' || !Number.isInteger(arg) || arg <= 0) throw mismatch(arg);
  return arg;
}
