import { choice, name, optional, orElse, prose, reference } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table } from '../tables/table';
import { term, words } from '../text/language';
import { ruleHeader, sideHeader, turnHeader } from './columns';

export const UNANSWERED = {
  suggestion: term(
    'take the suggestion',
    'принять предложенное',
    '제안대로',
    'suivre la suggestion',
  ),
  wait: term('wait', 'ждать', '대기', 'attendre'),
};

export const decisions = table({
  id: 'decisions',
  name: term('Decisions', 'Решения', '결정', 'Décisions'),
  about: words(
    'What the rules leave to you. An answer takes effect at the start of the next turn.',
    'То, что правила оставляют вам. Ответ вступает в силу в начале следующего хода.',
    '규칙이 GM에게 맡긴 일. 답은 다음 턴을 시작할 때 적용됩니다.',
    'Ce que les règles vous laissent trancher. La réponse s’applique au début du tour suivant.',
  ),
  key: ['rule', 'subject'],
  hidden: 'when empty',
  columns: {
    question: {
      kind: prose(),
      header: term('Question', 'Вопрос', '질문', 'Question'),
      note: words('What happened.', 'Что произошло.', '일어난 일.', 'Ce qui s’est passé.'),
      role: 'result',
    },
    suggested: {
      kind: prose(),
      header: term('Suggested', 'Предложено', '제안', 'Suggestion'),
      note: words(
        'The outcome that Turnwright suggests.',
        'Исход, который предлагает Turnwright.',
        'Turnwright가 제안하는 결과.',
        'L’issue que suggère Turnwright.',
      ),
      role: 'result',
    },
    answer: {
      kind: prose(),
      header: term('Answer', 'Ответ', '답', 'Réponse'),
      note: words(
        'Your answer, written like the suggestion.',
        'Ваш ответ, в том же виде, что и предложенный.',
        '제안과 같은 형식으로 답을 적으세요.',
        'Votre réponse, écrite comme la suggestion.',
      ),
    },
    unanswered: {
      kind: orElse(choice(UNANSWERED), 'wait'),
      header: term('If unanswered', 'Без ответа', '답이 없으면', 'Sans réponse'),
      note: words(
        'What the next turn does if Answer is blank. It never stops for it.',
        'Что сделает следующий ход, если ответа нет. Ход из-за этого не остановится.',
        '답이 비어 있을 때 다음 턴이 하는 일. 턴이 멈추지는 않습니다.',
        'Ce que fait le tour suivant sans réponse. Il ne s’arrête jamais pour cela.',
      ),
    },
    side: {
      kind: optional(reference('side')),
      header: sideHeader,
      note: words('Whom it concerns.', 'Кого касается.', '관련된 진영.', 'Le camp concerné.'),
      role: 'result',
    },
    turn: {
      kind: optional(whole({ least: 0 })),
      header: turnHeader,
      note: words('When it arose.', 'Когда возник вопрос.', '생긴 턴.', 'Le tour où elle est née.'),
      role: 'result',
    },
    rule: {
      kind: name(),
      header: ruleHeader,
      note: words(
        'The rule that asks.',
        'Какое правило спрашивает.',
        '해당 규칙.',
        'La règle en jeu.',
      ),
      role: 'result',
    },
    subject: {
      kind: name(),
      header: term('Subject', 'Предмет', '대상', 'Objet'),
      note: words('What it is about.', 'О чём вопрос.', '결정의 대상.', 'Ce dont il s’agit.'),
      role: 'result',
    },
  },
});
