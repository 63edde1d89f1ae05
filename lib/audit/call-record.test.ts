import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { callStart, ran } from '@/e2e/support/logged-calls';
import { decodeCall, finishCall, newCallId } from './call-record';

const text = fc.string({ unit: fc.constantFrom('\\', 'N', 't', 'n', '.', '\t', '\n', '\r', '\0', 'é', '😀') });

test('a row reads back as it was written, whatever its text holds', async () => {
  await fc.assert(
    fc.property(text, text, (agentName, reason) => {
      const { line } = finishCall(callStart({ agentName }), { ...ran, reason });
      expect(line).not.toMatch(/[\n\r\0]/);
      expect(decodeCall(line)).toMatchObject({
        start: { agentName: agentName.replaceAll('\0', '\uFFFD') },
        end: { ...ran, reason: reason.replaceAll('\0', '\uFFFD') },
      });
    }),
    { seed: 1 },
  );
});

test.each([[undefined], [[{ screen: 'secrets', rule: 'jwt' }]]])(
  'no torn row is taken for a whole one (%j)',
  (findings) => {
    const { line } = finishCall(callStart(), { ...ran, findings });
    for (let length = 0; length < line.length; length++) expect(decodeCall(line.slice(0, length))).toBeUndefined();
    expect(decodeCall(`${line}\0\0`)).toBeUndefined();
  },
);

test('a call id is a version 7 UUID that starts with the time', () => {
  const before = Date.now();
  const ids = Array.from({ length: 1000 }, newCallId);
  expect(new Set(ids).size).toBe(1000);
  expect(z.array(z.uuidv7()).safeParse(ids).success).toBe(true);
  expect(Number.parseInt(ids[0].slice(0, 13).replace('-', ''), 16)).toBeGreaterThanOrEqual(before);
});
