import { LANGUAGES, say, type Language, type Text } from '../../src/engine/text/language';

const IN_ENGLISH = new Intl.DisplayNames('en', { type: 'language' });

export function nameOfLanguage(language: Language): string {
  return IN_ENGLISH.of(language) ?? language;
}

export function blocks(...parts: readonly string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Nothing at all when there is nothing to put under the heading. */
export function section(heading: string, ...parts: readonly string[]): string {
  return parts.some(Boolean) ? blocks(heading, ...parts) : '';
}

export function grid(header: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

export function code(text: string): string {
  return `\`${text}\``;
}

/** Text that Markdown will show as it is. */
export function plain(text: Text | string): string {
  return (typeof text === 'string' ? text : say(text, 'en')).replace(/[\\*_`<~[]/g, '\\$&');
}

export function inFourLanguages(text: Text): string[] {
  return LANGUAGES.map((language) => say(text, language));
}

export function translations(text: Text): string {
  return plain(inFourLanguages(text).slice(1).join(' · '));
}
