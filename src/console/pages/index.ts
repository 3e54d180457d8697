import type { FunctionComponent } from 'preact';
import type { PageName } from '../../campaign/protocol';
import { inGame } from '../parts/game';
import { Adopt } from './adopt/index';
import { Battles } from './battles';
import { SetDeadline } from './deadline';
import { Explain } from './explain';
import { Maps } from './maps';
import { ForecastPage } from './forecast';
import { NewGame } from './new-game';
import { PasteOrders } from './paste/index';
import { PastTurn, ViewAs } from './past-turn';
import { Post, Remind } from './post';
import { Preview } from './preview';
import { AddPlayer, ChangeLanguage, Rename, ReplacePlayer, RetirePlayer } from './roster';
import { RuleEditor } from './rule-editor/index';
import { Share } from './share';
import { StatusPage } from './status';
import { Verify } from './verify';

export const PAGES: Readonly<Record<PageName, FunctionComponent>> = {
  console: StatusPage,
  explain: Explain,
  battles: Battles,
  newGame: NewGame,
  adopt: Adopt,
  rules: RuleEditor,
  paste: inGame(PasteOrders),
  preview: Preview,
  post: Post,
  maps: inGame(Maps),
  pastTurn: PastTurn,
  addPlayer: inGame(AddPlayer),
  replacePlayer: inGame(ReplacePlayer),
  retirePlayer: inGame(RetirePlayer),
  rename: inGame(Rename),
  viewAs: inGame(ViewAs),
  remind: Remind,
  share: Share,
  forecast: ForecastPage,
  verify: Verify,
  deadline: inGame(SetDeadline),
  language: inGame(ChangeLanguage),
};
