import type { Ref } from 'preact';
import { useId } from 'preact/hooks';
import { takingPages } from '../../parts/clipboard';
import { t } from '../../speech';
import * as texts from '../../texts/paste';
import type { PasteState } from './work';

type Page = Pick<PasteState, 'text' | 'html'>;

interface Props {
  readonly page: Page;
  readonly box: Ref<HTMLTextAreaElement>;
  /** `isWhole` after a paste, as opposed to a keystroke. */
  readonly onChange: (page: Page, isWhole: boolean) => void;
}

export function PasteBox({ page, box, onChange }: Props) {
  const id = useId();
  return (
    <div class="field grow">
      <label for={id}>{t(texts.theirPost)}</label>
      <textarea
        id={id}
        ref={box}
        class="grow"
        rows={6}
        spellcheck={false}
        placeholder={t(texts.pasteHere)}
        value={page.text}
        {...takingPages(page, onChange)}
      />
      {page.html && <small>{t(texts.withMarks)}</small>}
    </div>
  );
}
