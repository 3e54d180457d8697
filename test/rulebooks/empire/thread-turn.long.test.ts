/** One turn of a Korean thread, in the rulebook's sequence. The posts are model-written. */
import { newGame } from '../../support/workbook';

const tab = (title, ...rows) => ({ title, rows: rows.map((row) => row.split('|')) });
const tabs = [
  tab('세력', '세력|자금|식량|행정력', '조선|200|0|50', '명|0|500|0'),
  tab(
    '지역',
    '지역|세력|활력|부유|문화|통제율|인접 지역',
    '한양|조선|3|2|1|60|의주',
    '평양|조선|1|0|0|90|한양',
    '의주|명|1|1|1|90|요동',
    '요동|명|1|1|1|90|',
  ),
  tab('플레이어', '플레이어|진영', 'GM|명'),
  tab('계층', '세력|계층|지지도|영향력', '조선|시민|60|40'),
  tab('병종', '유닛|군종|순전력|사격|충격|기동|방어|비용', '보병|육군|10|10|10|10|10|자금 10'),
  tab(
    '군세',
    '세력|군세|군종|지역|사기|식량|인력',
    '조선|1|육군|한양|100|1500|500',
    '명|1|육군|의주|100|1500|500',
  ),
  tab('편성', '세력|군세|유닛|수', '조선|1|보병|12', '명|1|보병|7'),
  tab('전쟁', '공격측|방어측', '조선|명'),
  tab('이벤트', '이벤트|종류|효과', '풍년|긍정적|식량 +300'),
  tab('정세 행동', '행동|효과|상대 세력 효과', '상단 압류|자금 +30; 귀족 지지도 +5|자금 -30'),
  tab(
    '안건',
    '세력|안건|선택지|비용|효과',
    '조선|기근|곳간을 연다|식량 200|시민 지지도 +10',
    '조선|기근|외면한다||통제율 -15',
  ),
];

const ORDERS = `101 이름 없음 (AAA111) 2026/12/25(금) 20:01:00
안건은 곳간을 연다 선택

102 이름 없음 (BBB222) 2026/12/25(금) 20:02:00
1군세 의주로 진군하자

103 이름 없음 (CCC333) 2026/12/25(금) 20:03:00
한양 평정

104 이름 없음 (DDD444) 2026/12/25(금) 20:04:00
한양에 장터길을 닦자`;

const round = (errand) => ({ kind: 'errand', rulebook: 'empire', errand });

test('a Korean thread plays event, world, agenda, orders and settlement, then commands a battle after its phase roll', () => {
  const book = newGame({ start: { kind: 'import', tabs }, preset: 'thread', seed: '어장' });
  const publicPost = () => book.ok({ call: 'posts', format: 'plain' }).public.join('');
  const stage = () => book.ok({ call: 'status' }).guide;

  /** The thread answers one post of dice, as its board prints them. Gives the dice asked for. */
  function roll(action, results) {
    const { token } = book.ok({ call: 'prepare', action });
    const { lines } = book.call({ call: 'commit', action, token }).dice;
    const asked = [];
    const text = lines.join('\n').replace(/\.dice (\S+ \d+)\./g, (dice, range) => {
      asked.push(range);
      return `${dice} = ${results[range]}`;
    });
    expect(book.ok({ call: 'fileDice', action, text }).unread).toEqual([]);
    return asked;
  }
  function file(text, choose = () => ({})) {
    const paste = { from: '참치들', text, mode: 'add' } as const;
    const { turn, lines } = book.ok({ call: 'readPost', ...paste });
    book.ok({ call: 'filePost', ...paste, turn, choices: choose(lines) });
    const { proposals } = book.ok({ call: 'status' });
    book.ok({ call: 'judge', proposals, approved: true });
    return proposals.length;
  }

  // 1 to 3: the event, the world and the agenda are posted before anyone orders.
  expect(roll({ kind: 'open' }, { '-100 100': 72, '0 3': 1 })).toEqual(['-100 100', '0 3']);
  book.act({ kind: 'open' });
  const [opening] = book.ok({ call: 'openingPost', format: 'plain' }).parts;
  expect(opening).toMatch(
    /1\. 이벤트 파트[^]*풍년: 식량 \+300[^]*2\. 정세 판정[^]*상단 압류: 자금 -30[^]*3\. 안건 파트[^]*곳간을 연다[^]*외면한다[^]*4\. 자유행동 파트/,
  );
  expect(opening).not.toContain('자금 +30');
  expect(stage().stage).toBe('orders');

  // 4: three orders are approved, and the thread's own idea is priced.
  const idea = (lines) => ({
    [lines.find(({ typed }) => typed.includes('장터길')).key]: { fate: 'free' },
  });
  expect(file(ORDERS, idea)).toBe(3);
  const [{ rule, subject }] = book.ok({ call: 'status' }).decisions;
  book.ok({ call: 'decide', rule, subject, answer: '비용 자금 100, 효과 부유 +1' });
  expect(stage().stage).toBe('settlement');

  // 5: only the pacification and the risk to control are left to roll.
  expect(roll({ kind: 'advance' }, { '5 15': 8, '1 100': 100 })).toEqual(['5 15', '1 100']);
  const { report } = book.act({ kind: 'advance' });
  // 200, less 30 seized and 100 for the road, plus 3 wealth and 20% of its 15 trade power.
  expect(book.tab('세력').value(['조선', '자금'])).toBe(76);
  expect(book.rows('지역')[0]).toMatchObject({ 지역: '한양', 부유: 3, 통제율: 68 });
  // The granaries were paid for out of the harvest, and the Ming have no nobles to please.
  expect(book.rows('계층')).toMatchObject([{ 지지도: 70 }]);
  expect(report).not.toContain('귀족');
  expect(book.rows('결정')).toEqual([]);
  expect(stage()).toMatchObject({ stage: 'opening', fightsWait: true });
  expect(publicPost()).toContain('전투 명령을 보내 주세요');

  // The battle: the phase is rolled and posted, and nobody is hurt yet.
  expect(roll(round('phase'), { '1 5': 2, '1 2': 1, '1 4': 1 })).toContain('1 5');
  book.act(round('phase'));
  expect(book.rows('전투')).toMatchObject([{ '정해진 페이즈': '충격' }]);
  const ming = () => book.rows('군세').find(({ 세력 }) => 세력 === '명');
  expect(ming()).toMatchObject({ 사기: 100, 인력: 500 });

  // Seeing shock, the thread charges: 120 x 125% = 150 against 70, which deals 150 + 80 = 230.
  expect(file('충격이다! 1군세 맹공 태세')).toBe(1);
  expect(roll(round('round'), { '25 50': 40 })).toEqual(['25 50']);
  book.act(round('round'));
  expect(ming()).toMatchObject({ 사기: 60, 인력: 270 });
  // 5% of 230 is 11 strength, which is one unit.
  expect(book.rows('편성').map(({ 수 }) => 수)).toEqual([12, 6]);
  expect(book.ok({ call: 'verify' })).toMatchObject({ passed: true });
});
