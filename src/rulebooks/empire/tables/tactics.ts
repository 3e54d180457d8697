import { choice, flag, orElse, table, term, words, type Term } from '../../../engine';
import { nameColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect, type Terms } from './effect';
import { MODIFIERS, type Modifier } from './modifiers';

/** The phases of a battle round, in the sequence of their roll. */
export const PHASES = {
  fire: MODIFIERS.fire,
  shock: MODIFIERS.shock,
  mobility: MODIFIERS.mobility,
  defence: MODIFIERS.defence,
  environment: term('Environment', 'Местность', '환경', 'Terrain'),
};
const WHEN = { ...PHASES, any: term('Any', 'Любая', '모두', 'Toutes') };

type Printed = [name: Term, phase: keyof typeof WHEN, gives: Terms<Modifier>, restsOn?: 'feat'];

const PRINTED: readonly Printed[] = [
  [term('Volley', 'Залп', '일제사격', 'Salve'), 'fire', { fire: '40%' }],
  [term('Wedge', 'Клин', '쐐기진', 'Charge en coin'), 'shock', { shock: '40%' }],
  [term('Envelopment', 'Охват', '포위기동', 'Enveloppement'), 'mobility', { mobility: '40%' }],
  [term('Shield wall', 'Стена щитов', '방패벽', 'Mur de boucliers'), 'defence', { defence: '40%' }],
  [term('Ambush', 'Засада', '매복', 'Embuscade'), 'environment', { power: '40%' }],
  [
    term('Feigned flight', 'Ложное отступление', '위장퇴각', 'Fuite simulée'),
    'mobility',
    { mobility: '20%', discipline: '15%' },
  ],
  [term('Close ranks', 'Сомкнутый строй', '밀집대형', 'Rangs serrés'), 'any', { discipline: '8%' }],
  [
    term('Arcane barrage', 'Шквал чар', '마력포화', 'Déluge arcanique'),
    'any',
    { spellPower: '25%' },
  ],
  [
    term('Lead the charge', 'Личный пример', '선봉돌격', 'Charge en tête'),
    'shock',
    { shock: '30%', heroics: '75%' },
    'feat',
  ],
  [
    term('One against a thousand', 'Один против тысячи', '일기당천', 'Seul contre mille'),
    'any',
    { heroics: '50%' },
    'feat',
  ],
];

export const tactics = table({
  id: 'empire.tactics',
  name: term('Tactics', 'Тактики', '전술', 'Tactiques'),
  about: words(
    'What a commander can learn to do in battle.',
    'Боевые приёмы, которым может научиться полководец.',
    '지휘관이 익혀 전투에서 쓰는 전술.',
    'Ce qu’un commandant peut apprendre à faire au combat.',
  ),
  key: ['tactic'],
  known: PRINTED.map(([name]) => name),
  printed: (language) =>
    PRINTED.map(([name, phase, gives, restsOn]) => ({
      tactic: name[language],
      phase,
      heroic: restsOn === 'feat',
      effect: effect(gives),
      source: OURS,
    })),
  columns: {
    tactic: nameColumn(term('Tactic', 'Тактика', '전술', 'Tactique')),
    phase: {
      kind: orElse(choice(WHEN), 'any'),
      header: term('Phase', 'Фаза', '페이즈', 'Phase'),
      note: words(
        'The phase of a battle round in which it can fire. Blank is any.',
        'Фаза раунда, в которой она может сработать. Пусто — любая.',
        '발동할 수 있는 전투 페이즈. 비워 두면 모든 페이즈입니다.',
        'La phase d’un round où elle peut se déclencher. Vide : toutes.',
      ),
      audience: 'public',
    },
    heroic: {
      kind: flag(),
      header: term('Heroic', 'Подвиг', '무쌍', 'Héroïque'),
      note: words(
        'It rests on a heroic feat, and is off wherever feats are: at sea, and for besiegers.',
        'Опирается на подвиг и не действует там, где подвигов нет: в море и у осаждающих.',
        '무쌍 전술입니다. 무쌍이 발동하지 않는 해전과 공성 측에서는 쓸 수 없습니다.',
        'Elle repose sur un exploit, et ne joue pas là où il n’y en a pas : en mer, et pour les assiégeants.',
      ),
      audience: 'public',
    },
    effect: standingEffectColumn(
      words(
        'On the commander’s side, for the round in which it fires.',
        'На сторону полководца, в том раунде, когда она сработала.',
        '발동한 라운드 동안 지휘관의 군세에 적용됩니다.',
        'Sur le camp du commandant, pour le round où elle se déclenche.',
      ),
    ),
    source: sourceColumn,
  },
});
