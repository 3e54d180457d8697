import {
  choice,
  flag,
  number,
  optional,
  orElse,
  percent,
  prose,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import { levelHeader } from '../tables/content';
import {
  declared,
  fighterHeader,
  fighters,
  illusionHeader,
  spellHeader,
  SPELLS,
} from '../tables/fights';
import { ownerColumn } from '../tables/islands';

export const spells = table({
  id: 'islands.spells',
  name: term('Active spells', 'Действующие чары', '걸린 주문', 'Sorts actifs'),
  about: words(
    'The buffs, controls and illusions in open fights. Only the caster’s island sees a row.',
    'Усиления, контроль и иллюзии в идущих боях. Строку видит лишь остров заклинателя.',
    '진행 중인 결투의 버프, 제어, 환영. 시전자의 섬만 그 행을 봅니다.',
    'Les renforts, contrôles et illusions des combats en cours. Seule l’île du lanceur voit la ligne.',
  ),
  key: ['fighter', 'spell', 'caster'],
  owner: 'island',
  hidden: 'when empty',
  columns: {
    fighter: {
      kind: reference(fighters),
      header: fighterHeader,
      note: words('Whom it is on.', 'На кого наложено.', '걸린 대상.', 'Sur qui il pèse.'),
      audience: 'owner',
    },
    spell: {
      kind: choice(SPELLS),
      header: spellHeader,
      note: words(
        'The value that it raises, a kind of control, or an illusion.',
        'Усиленное значение, вид контроля или иллюзия.',
        '올리는 값, 제어의 종류, 또는 환영.',
        'La valeur augmentée, un type de contrôle, ou une illusion.',
      ),
      audience: 'owner',
    },
    caster: {
      kind: reference(fighters),
      header: term('Caster', 'Заклинатель', '시전자', 'Lanceur'),
      note: words('Who cast it.', 'Кто наложил.', '건 투사.', 'Qui l’a lancé.'),
      audience: 'owner',
    },
    island: ownerColumn,
    times: {
      kind: orElse(whole({ least: 1, most: 1000 }), 1),
      header: term('Times', 'Сколько раз', '횟수', 'Fois'),
      note: words(
        'How often a buff was cast, or the rounds that a control has left.',
        'Сколько раз наложено усиление или сколько раундов осталось контролю.',
        '버프를 건 횟수, 또는 제어의 남은 라운드.',
        'Combien de fois un renfort a été lancé, ou les rounds qui restent à un contrôle.',
      ),
      ...declared,
    },
    bonus: {
      kind: optional(percent({ least: -1, most: 100 })),
      header: term('Bonus', 'Бонус', '보너스', 'Bonus'),
      note: words(
        'Your figure for a buff, in place of the usual one.',
        'Ваше значение усиления вместо обычного.',
        '보통 값 대신 쓸 GM의 버프 수치.',
        'Votre chiffre pour un renfort, au lieu de l’habituel.',
      ),
      audience: 'owner',
    },
    veiled: {
      kind: flag(),
      header: term('Veiled', 'Скрыто', '은폐', 'Voilé'),
      note: words(
        'A buff cast behind an illusion. Those whom the caster has deceived do not see it.',
        'Усиление наложено под прикрытием иллюзии. Обманутые заклинателем его не видят.',
        '환영 뒤에서 건 버프. 시전자에게 속은 투사는 보지 못합니다.',
        'Un renfort lancé derrière une illusion. Les dupes du lanceur ne le voient pas.',
      ),
      ...declared,
    },
    level: {
      kind: orElse(number({ least: 0 }), 0),
      header: levelHeader,
      note: words(
        'An illusion’s. It ends when sight is higher.',
        'Уровень обмана. Иллюзия спадает, когда зрение выше.',
        '환영의 레벨. 시야가 더 높아지면 풀립니다.',
        'Celui d’une illusion. Elle cesse quand la vision le dépasse.',
      ),
      audience: 'owner',
    },
    illusion: {
      kind: prose(),
      header: illusionHeader,
      note: words(
        'What the deceived fighter believes.',
        'Во что верит обманутый.',
        '속은 투사가 믿는 것.',
        'Ce que croit le combattant trompé.',
      ),
      audience: 'owner',
    },
  },
});
