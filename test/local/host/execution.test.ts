import { ExecutionError } from '../../../src/local/host';
import { SCOPE, script } from './script';

const ending = (run: () => unknown) => {
  try {
    run();
  } catch (error) {
    if (error instanceof ExecutionError) return error.ending;
    throw error;
  }
  return 'returned';
};

describe('the context', () => {
  test.each(
    `BigInt Intl setTimeout TextEncoder fetch URL atob crypto performance process require Buffer
     structuredClone queueMicrotask window`.split(/\s+/),
  )('has no %s', (name) => {
    expect(script().evaluate(`typeof ${name}`)).toBe('undefined');
  });

  test('is fresh for each execution', () => {
    const host = script('var count = 0; function next() { return ++count; }');
    expect([host.run('next').value, host.run('next').value]).toEqual([1, 1]);
  });

  test('gets copies, made of its own arrays, dates and errors', () => {
    const host = script(`function spoil(rows) {
      let error;
      try { read({ fields: 'nothing' }); } catch (caught) { error = caught; }
      const own = [rows instanceof Array, rows[0] instanceof Date, read().sheets instanceof Array];
      rows.pop();
      read().sheets[0].properties.title = 'Spoilt';
      return [...own, error instanceof Error, error.name];
    }`);
    const rows = [new Date(0)];
    const name = 'GoogleJsonResponseException';
    expect(host.run('spoil', [rows]).value).toStrictEqual([true, true, true, true, name]);
    expect([rows.length, host.titles()]).toEqual([1, ['Sheet1']]);
  });

  test('reads the virtual clock', () => {
    const host = script();
    host.sleep(5000);
    expect(host.evaluate('[Date.now(), +new Date(), +new Date(3)]')).toEqual([7000, 7000, 3]);
  });

  test.each(['SpreadsheetApp.openByUrl("x")', 'Sheets.Spreadsheets.Values', 'Utilities.zip([])'])(
    'cannot swallow the use of %s',
    (use) => {
      expect(() => script().evaluate(`try { ${use} } catch (e) {}`)).toThrow('does not model');
    },
  );

  test('reports a missing function and a thrown error', () => {
    expect(() => script().run('absent')).toThrow('Script function not found: absent');
    expect(() => script().run('parseInt')).toThrow('Script function not found');
    expect(() => script().evaluate('throw new Error("Oh")')).toThrow(/^Oh$/);
  });

  test('calls a formula in any case, but not a private one', () => {
    const host = script('function DOUBLE(r) { return r.map(([x]) => [x * 2]); } function X_() {}');
    expect(host.formula('double', [[[1], ['a']]])).toEqual([[2], [NaN]]);
    expect(() => host.formula('X_')).toThrow('not found');
  });
});

describe('rights', () => {
  const uses = {
    menu: 'SpreadsheetApp.getUi().createAddonMenu().addItem("A", "a").addToUi()',
    locale: 'Session.getActiveUserLocale()',
    file: 'id()',
    properties: 'PropertiesService.getDocumentProperties().getProperty("a")',
    alert: 'SpreadsheetApp.getUi().alert("A")',
    api: 'Sheets.Spreadsheets.get("local-1")',
  };

  test.each([
    ['NONE', 'menu locale'],
    ['CUSTOM_FUNCTION', 'file properties'],
    ['LIMITED', 'menu locale file properties'],
    ['FULL', 'menu locale file properties alert api'],
  ])('%s allows %s', (authMode, expected) => {
    const allowed = Object.entries(uses).filter(
      ([, use]) => ending(() => script().evaluate(use, { authMode })) === 'returned',
    );
    expect(allowed.map(([name]) => name).join(' ')).toBe(expected);
  });

  test('the Sheets service needs its entry in the manifest and the full scope', () => {
    expect(script('', { dependencies: {} }).evaluate('typeof Sheets')).toBe('undefined');
    const narrow = script('', { oauthScopes: [`${SCOPE}spreadsheets.currentonly`] });
    expect(narrow.evaluate('id()')).toBe('local-1');
    expect(() => narrow.read()).toThrow('Required permissions');
    expect(() => script('', { runtimeVersion: 'STABLE' })).toThrow('appsscript.json');
  });
});

describe('limits', () => {
  test('the 61st read in a minute is refused, until the minute has passed', () => {
    const host = script();
    host.evaluate('for (let i = 0; i < 60; i++) read()');
    expect(() => host.read()).toThrow('Quota exceeded');
    host.evaluate('put("writes have their own quota")');
    host.sleep(60_000);
    expect(ending(host.read)).toBe('returned');
  });

  test.each([
    ['FULL', 357_000, 'returned'],
    ['FULL', 359_000, 'timedOut'],
    ['LIMITED', 27_000, 'returned'],
    ['LIMITED', 29_000, 'timedOut'],
  ])('in %s, start-up and %d ms more: %s', (authMode, ms, expected) => {
    const host = script();
    host.before({ of: 'Spreadsheet.getId' }, () => host.sleep(ms));
    expect(ending(() => host.evaluate('try { id() } catch (e) {}', { authMode }))).toBe(expected);
  });

  test('properties are limited in bytes, and kept between executions', () => {
    const host = script('var store = () => PropertiesService.getDocumentProperties();');
    host.evaluate('store().setProperty("a", "я".repeat(4500)).setProperty("b", "2")');
    expect(() => host.evaluate('store().setProperty("a", "я".repeat(4501))')).toThrow('too large');
    expect(host.evaluate('store().deleteProperty("a").getProperty("a")')).toBeNull();
    expect(host.evaluate('store().getProperty("b")')).toBe('2');
    const fill = 'for (let i = 0; i < 56; i++) store().setProperty("k" + i, "x".repeat(9000))';
    expect(() => host.evaluate(fill)).toThrow('storage quota');
    expect(Object.keys(host.state.properties.document['local-1'])).toHaveLength(1 + 55);
  });

  test('calls and bytes are counted', () => {
    const host = script();
    host.read({ fields: 'spreadsheetId' });
    const request = { addSheet: { properties: { title: 'Я' } } };
    host.write(request);
    expect(host.stats).toMatchObject({
      reads: 1,
      writes: 1,
      bytesRead: '{"spreadsheetId":"local-1"}'.length,
      bytesWritten: JSON.stringify({ requests: [request] }).length + 1,
    });
    host.resetStats();
    expect(host.stats).toEqual({ reads: 0, writes: 0, bytesRead: 0, bytesWritten: 0, ms: 0 });
  });
});

describe('faults', () => {
  const code =
    'try { put("one"); put("two"); } catch (e) { put("caught"); } finally { put("end"); }';

  test.each([
    ['error', 'returned', 'one caught end'],
    ['quota', 'returned', 'one caught end'],
    ['landThenThrow', 'returned', 'one two caught end'],
    ['kill', 'killed', 'one'],
    ['landThenKill', 'killed', 'one two'],
  ] as const)('%s at the second call', (fault, expected, written) => {
    const host = script();
    host.inject(fault, { at: 2 });
    expect(ending(() => host.evaluate(code))).toBe(expected);
    expect(host.tab('Sheet1').raw().join(' ')).toBe(written);
  });

  test('a hook edits between calls, and its failure is not swallowed', () => {
    const host = script();
    host.before({ of: 'write', at: 2 }, () => host.tab('Sheet1').append(['GM']));
    host.evaluate('read(); put("one"); read(); put("two")');
    expect(host.tab('Sheet1').raw().join(' ')).toBe('one GM two');
    host.before({}, () => host.tab('Absent'));
    expect(() => host.evaluate(code)).toThrow('No tab "Absent"');
  });
});

describe('the lock and the dialogs', () => {
  const code = `
    var lock = () => LockService.getDocumentLock(), ui = () => SpreadsheetApp.getUi();
    function grab() { return lock().tryLock(1000); }
    function ask() { return ui().alert('Title', 'Sure?', ui().ButtonSet.YES_NO) === ui().Button.YES; }`;

  test('the lock excludes another execution until its holder ends', () => {
    const host = script(code);
    const rival: unknown[] = [];
    host.before({}, () => rival.push(host.run('grab').value));
    expect(host.evaluate('grab(); read(); lock().hasLock()')).toBe(true);
    expect([...rival, host.run('grab').value]).toEqual([false, true]);
  });

  test('a dialog loses the lock', () => {
    const host = script(code);
    const answers = [() => (host.run('grab').value ? 'YES' : 'NO')];
    const result = host.evaluate('[grab(), ask(), lock().hasLock()]', { answers });
    expect(result).toEqual([true, true, false]);
  });

  test('answers go to questions in turn, and everything shown is recorded', () => {
    const source = `ui().alert('Hello');
      const reply = ui().prompt('Name?', ui().ButtonSet.OK_CANCEL);
      SpreadsheetApp.getActiveSpreadsheet().toast('Working', 'Wait');
      console.log('%d done', 2);
      [reply.getSelectedButton(), reply.getResponseText(), ask()]`;
    expect(
      script(code).run('evaluate', [source], { answers: [{ text: 'Ann' }, 'NO'] }),
    ).toMatchObject({
      value: ['OK', 'Ann', false],
      dialogs: [
        { kind: 'alert', title: '', text: 'Hello', buttons: ['OK'] },
        { kind: 'prompt', text: 'Name?', buttons: ['OK', 'CANCEL'] },
        { kind: 'alert', title: 'Title', text: 'Sure?', buttons: ['YES', 'NO'] },
      ],
      toasts: [{ title: 'Wait', text: 'Working' }],
      logs: ['2 done'],
    });
  });

  test('a question needs one of its own buttons', () => {
    const host = script(code);
    expect(() => host.run('ask')).toThrow('"Title" got no answer');
    expect(() => host.run('ask', [], { answers: ['OK'] })).toThrow('has YES, NO, but no OK');
    expect(host.run('ask', [], { onDialog: () => 'CLOSE' }).value).toBe(false);
    expect(() => host.evaluate('ui().alert("Title", "Text")')).toThrow("don't match");
  });
});
