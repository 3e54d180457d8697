import { useRef, useState } from 'preact/hooks';
import { t } from '../speech';
import * as texts from '../texts/common';
import { Button } from './controls';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly rows?: number;
  readonly onCopied?: () => void;
  readonly copied?: boolean;
}

/** Google's frame may deny the clipboard, so the text can always be selected too. */
export function Copyable({ label, text, rows = 6, onCopied, copied = false }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const state = last?.text === text ? last : undefined;
  const mark = () => {
    setLast({ text, copied: true });
    onCopied?.();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      mark();
    } catch {
      setLast({ text, copied: false });
      box.current?.focus();
      box.current?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- it works where the clipboard is denied
      document.execCommand('copy');
    }
  };
  const done = copied || state?.copied;
  return (
    <div class="copyable">
      <div class="row">
        <strong>{label}</strong>
        <small class="grow">{t(texts.characters({ n: text.length }))}</small>
        <span role="status" class={done ? 'chip good' : undefined}>
          {done ? t(texts.copied) : state && t(texts.copyByHand)}
        </span>
        <Button label={`${t(texts.copy)}: ${label}`} onClick={() => void copy()}>
          {t(texts.copy)}
        </Button>
      </div>
      <textarea
        ref={box}
        readOnly
        rows={rows}
        aria-label={label}
        value={text}
        onCopy={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
          if (selectionEnd - selectionStart === value.length) mark();
        }}
      />
    </div>
  );
}
