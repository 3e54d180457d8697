import { exact, orElse, phrase, table, term, whole, words, type Turn } from '../../../engine';
import { outcome, outcomeColumn } from '../shared/outcome';
import { realms, type Realm } from '../shared/realm';
import { storyDecision } from '../shared/story';
import { nameColumn, OURS, sourceColumn } from '../tables/columns';
import { regions, type Region } from '../tables/regions';
import { askForStory } from '../tables/systems';

export const UNREST = 'empire/unrest';

const unrestName = term('Unrest', 'Волнения', '소요', 'Troubles');

const STARTERS = [
  [term('Protest', 'Протест', '시위', 'Manifestation'), -1, outcome({ control: -5 })],
  [
    term('Tax strike', 'Отказ от податей', '납세 거부', 'Grève de l’impôt'),
    -1,
    outcome({ funds: -40 }),
  ],
  [term('Bread riot', 'Хлебный бунт', '식량 폭동', 'Émeute du pain'), -1, outcome({ food: -250 })],
  [term('Desertion', 'Дезертирство', '탈영', 'Désertion'), -15, outcome({ manpower: -200 })],
  [
    term('Market looted', 'Разграбленный рынок', '시장 약탈', 'Marché pillé'),
    -30,
    outcome({ funds: -60, wealth: -1 }),
  ],
  [
    term('Fields burnt', 'Сожжённые поля', '불타는 들판', 'Champs incendiés'),
    -30,
    outcome({ food: -200, vitality: -1 }),
  ],
  [
    term('Uprising', 'Восстание', '봉기', 'Soulèvement'),
    -50,
    outcome({ manpower: -300, control: -15 }),
  ],
  [
    term('Open rebellion', 'Открытый мятеж', '반란', 'Rébellion ouverte'),
    -70,
    outcome({ stability: -1, control: -20 }),
  ],
] as const;

export const unrestKinds = table({
  id: 'empire.unrest',
  name: unrestName,
  about: words(
    'What may break out in a region whose control is negative. One row is drawn and suggested to you.',
    'Что может вспыхнуть в регионе с отрицательным контролем. Одна строка выбирается жребием и предлагается вам.',
    '통제율이 음수인 지역에서 일어날 수 있는 일. 한 행을 뽑아 GM에게 제안합니다.',
    'Ce qui peut éclater dans une région au contrôle négatif. Une ligne est tirée et vous est suggérée.',
  ),
  key: ['unrest'],
  known: STARTERS.map(([name]) => name),
  printed: (language) =>
    STARTERS.map(([name, from, effect]) => ({
      unrest: name[language],
      from,
      effect,
      source: OURS,
    })),
  columns: {
    unrest: nameColumn(unrestName),
    from: {
      kind: orElse(whole({ least: -100, most: -1 }), -1),
      header: term('Control at most', 'Контроль не выше', '통제율 상한', 'Contrôle au plus'),
      note: words(
        'It is drawn only at this control or less. Blank is -1.',
        'Выпадает только при таком контроле и ниже. Пусто — -1.',
        '통제율이 이 값 이하일 때만 뽑힙니다. 비워 두면 -1입니다.',
        'N’est tiré qu’à ce contrôle ou en dessous. Vide : -1.',
      ),
    },
    effect: outcomeColumn,
    source: sourceColumn,
  },
});

export const unrestDecision = storyDecision(UNREST, unrestName, (_, nameIn) => ({
  region: nameIn(regions),
}));

const breaksOut = phrase(
  'Unrest breaks out in {region}.',
  '{region}: вспыхнули волнения.',
  '{region}에서 소요가 일어났습니다.',
  'Des troubles éclatent à {region}.',
);
const question = phrase(
  '{faction}, {region}, at control {control}: {unrest}. What comes of it?',
  '{faction}, {region}, контроль {control}: {unrest}. Чем это кончится?',
  '{faction}의 {region}(통제율 {control}): {unrest}. 어떻게 됩니까?',
  '{faction}, {region}, contrôle {control} : {unrest}. Qu’en advient-il ?',
);

export function stirUnrest(turn: Turn): void {
  for (const realm of realms(turn)) {
    for (const region of realm.regions()) stir(turn, realm, region);
  }
}

function stir(turn: Turn, realm: Realm, at: Region): void {
  const { side, audience } = realm;
  const [region, control] = [at.region, realm.control(at)];
  const occasion = { rule: UNREST, subject: [side, region], audience };
  if (control >= 0 || !turn.dice.chance(exact(-control).over(100), occasion)) return;

  // The draw is the GM's alone, who may yet rewrite it.
  const possible = turn.rows(unrestKinds).filter(({ from }) => control <= from);
  const drawn =
    possible.length > 1
      ? turn.dice.draw(possible, { rule: UNREST, subject: [side, region, 'kind'] })
      : possible[0];
  turn.tell(UNREST, breaksOut({ region }), audience);
  askForStory(turn, unrestDecision, {
    side,
    subject: region,
    question: question({ faction: side, region, control, unrest: drawn?.unrest ?? unrestName }),
    suggested: drawn?.effect ?? [],
  });
}
