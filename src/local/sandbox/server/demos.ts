import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import type { Status } from '../../../campaign/protocol';
import { LANGUAGES } from '../../../engine/text/language';
import { ask } from '../../calls';
import { createCampaignFile } from '../../files/campaign-file';
import { onDisk, UserError } from '../../files/user-error';
import { emptyState, Host, type Addon } from '../../host';
import type { GameChoice, SandboxStatus } from '../protocol';

type Language = GameChoice['language'];

export const choice = v.object({ game: v.string(), language: v.picklist(LANGUAGES) });

/** A file for each demo in each language, so that leaving one loses nothing. */
export class Demos {
  private readonly lastFile: string;
  private readonly named: Partial<Record<Language, SandboxStatus['rulebooks']>> = {};

  constructor(
    private readonly addon: Addon,
    private readonly folder: string,
  ) {
    this.lastFile = join(folder, 'last');
  }

  /** As the add-on lists them for New game, so a new rulebook needs nothing here. */
  rulebooks(language: Language): SandboxStatus['rulebooks'] {
    return (this.named[language] ??= demosIn(
      ask<'status'>(this.emptyHost(language), { call: 'status' }),
    ));
  }

  /** Makes the demo if it is not there yet. */
  pathOf(demo: string, language: Language): string {
    if (!this.offers({ game: demo, language })) {
      throw new UserError('request', `There is no demo named "${demo}".`);
    }
    // A game of the GM's own must not seem to vanish when the page's language changes.
    const path = join(this.folder, demo === 'blank' ? 'my-game.json' : `${demo}-${language}.json`);
    if (!existsSync(path)) {
      const host = this.emptyHost(language);
      if (demo !== 'blank') {
        ask<'newGame'>(host, { call: 'newGame', start: { kind: 'demo', demo }, language });
      }
      onDisk('create', this.folder, () => mkdirSync(this.folder, { recursive: true }));
      createCampaignFile(path, host.state);
    }
    return path;
  }

  /** Moves a played demo out of the way, and gives its new path. */
  setAside(path: string): string {
    for (let copy = 1; ; copy++) {
      const keptAt = path.replace(/\.json$/, `-played-${copy}.json`);
      if (existsSync(keptAt)) continue;
      onDisk('write', keptAt, () => {
        renameSync(path, keptAt);
      });
      return keptAt;
    }
  }

  last(): GameChoice {
    try {
      const last = v.parse(choice, JSON.parse(readFileSync(this.lastFile, 'utf8')));
      if (this.offers(last)) return last;
    } catch {
      // Nothing has been chosen yet, or the note of it is damaged.
    }
    return { game: 'all', language: languageOfComputer() };
  }

  remember(last: GameChoice): void {
    onDisk('write', this.lastFile, () => {
      writeFileAtomic.sync(this.lastFile, JSON.stringify(last));
    });
  }

  private offers({ game, language }: GameChoice): boolean {
    return ['all', 'blank', ...this.rulebooks(language).map(({ id }) => id)].includes(game);
  }

  private emptyHost(language: Language): Host {
    return new Host(this.addon, emptyState(), { userLocale: language });
  }
}

/** The first template is the demo of own rules. */
function demosIn({ rulebooks, templates }: Status): SandboxStatus['rulebooks'] {
  return [
    ...rulebooks.map(({ id, name }) => ({ id, name })),
    ...templates.slice(0, 1).map(({ name }) => ({ id: 'own', name })),
  ];
}

function languageOfComputer(): Language {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  return LANGUAGES.find((language) => language === locale.split('-')[0]) ?? 'en';
}
