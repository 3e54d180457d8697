import type { ComponentChildren } from 'preact';
import type { Status } from '../../campaign/protocol';
import { useQuery } from '../hooks';
import { t } from '../speech';
import * as texts from '../texts/common';
import { Loaded } from './feedback';

export interface GameProps {
  readonly status: Status;
  readonly reload: () => void;
}

/** Makes a page of a component that needs a game under way. */
export function inGame(Page: (props: GameProps) => ComponentChildren) {
  return function InGame() {
    const query = useQuery('status', {});
    return (
      <Loaded query={query} keep>
        {(status) =>
          status.started ? (
            <Page status={status} reload={query.reload} />
          ) : (
            <p class="empty">{t(texts.noGame)}</p>
          )
        }
      </Loaded>
    );
  };
}
