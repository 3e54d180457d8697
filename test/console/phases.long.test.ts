import { chromium } from 'playwright-core';
import { browserTest, executablePath } from '../support/browser';
import { newGame } from '../support/workbook';
import { settled, stage } from './stage';

browserTest('the console leads a Korean thread game through the five phases', async () => {
  const start = { kind: 'game', rulebooks: ['empire'], players: ['조선', '명'] } as const;
  const book = newGame({ start, preset: 'thread', language: 'ko', seed: 'phases' });
  book.tab('안건').append({ 세력: '조선', 안건: '기근', 선택지: '곳간을 연다', 비용: '식량 200' });
  const browser = await chromium.launch({ executablePath });
  try {
    const { open, wire } = await stage(browser, book);
    const page = await open('console');
    const press = async (name) => {
      await page.getByRole('button', { name, exact: true }).last().click();
      await settled(page);
    };
    const current = () => page.locator('[aria-current=step] strong').allTextContents();
    const box = () => page.getByRole('dialog').getByRole('textbox').first();

    expect(await current()).toEqual(['이벤트 파트', '정세 판정', '안건 파트']);
    await press('턴 열기');
    await press('턴 열기');
    expect(await box().inputValue()).toContain('이벤트 — 조선');
    await page.getByRole('dialog').getByRole('textbox').last().fill('72 1');
    await press('결과 읽기');
    await press('저장하고 계속');
    expect(await box().inputValue()).toMatch(/1\. 이벤트 파트[^]*72[^]*2\. 정세 판정[^]*기근/);
    await press('닫기');
    expect(await current()).toEqual(['자유행동 파트']);

    book.tab('명령').append({ '보낸 이': '조선', 명령: '선택 곳간을 연다' });
    await press('새로고침');
    expect(await current()).toEqual(['자유행동 파트']);
    await page.getByRole('checkbox').check();
    await press('승인');
    expect(await current()).toEqual(['정산 파트']);
    await press('턴 진행');
    await press('턴 진행');
    await press('나머지는 대신 굴리기');
    expect(await current()).toEqual(['이벤트 파트', '정세 판정', '안건 파트']);
    expect(book.rows('안건')).toEqual([]);
    expect(wire.errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
