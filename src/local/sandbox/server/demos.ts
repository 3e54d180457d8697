import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { ask } from '../../cli/calls';
import { createCampaignFile } from '../../files/campaign-file';
import { onDisk } from '../../files/refusal';
import { emptyState, Host, type Addon } from '../../host';
import { DEMOS, LANGUAGES, type Choice, type Demo } from '../protocol';

type Language = Choice['language'];

const lastChoice = v.object({
  game: v.picklist([...DEMOS, 'blank']),
  language: v.picklist(LANGUAGES),
});

/** A file for each demo in each language, so that leaving one loses nothing. */
export class Demos {
  private readonly lastFile: string;

  constructor(
    private readonly addon: Addon,
    private readonly folder: string,
  ) {
    this.lastFile = join(folder, 'last');
  }

  /** Makes the demo if it is not there yet. */
  pathOf(demo: Demo | 'blank', language: Language): string {
    // A game of the GM's own must not seem to vanish when the page's language changes.
    const path = join(this.folder, demo === 'blank' ? 'my-game.json' : `${demo}-${language}.json`);
    if (!existsSync(path)) {
      const host = new Host(this.addon, emptyState(), { userLocale: language });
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

  last(): Choice {
    try {
      return v.parse(lastChoice, JSON.parse(readFileSync(this.lastFile, 'utf8')));
    } catch {
      return { game: 'all', language: languageOfComputer() };
    }
  }

  remember(choice: Choice): void {
    onDisk('write', this.lastFile, () => {
      writeFileAtomic.sync(this.lastFile, JSON.stringify(choice));
    });
  }
}

function languageOfComputer(): Language {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  return LANGUAGES.find((language) => language === locale.split('-')[0]) ?? 'en';
}
