import { useState } from 'react';
import type { JsonObject } from '@/lib/policy/json';
import { type FieldTexts, fillFields, readFields, readRaw } from './read-arguments';
import type { SchemaField } from './schema-fields';

/** A call's arguments as they are typed, in a form or as JSON. Switching between the two never loses or alters one. */
export function useArguments(fields: readonly SchemaField[]) {
  const [draft, setDraft] = useState<FieldTexts | string>(new Map());
  const [fault, setFault] = useState<{ problem: string; field?: string }>();

  function change(next: FieldTexts | string) {
    setDraft(next);
    setFault(undefined);
  }

  /** Undefined when something is wrong, which `fault` then says. */
  function read(): JsonObject | undefined {
    const reading = typeof draft === 'string' ? readRaw(draft) : readFields(fields, draft);
    if ('args' in reading) return reading.args;
    setFault(reading);
    return undefined;
  }

  function switchTo(mode: 'form' | 'json') {
    const args = read();
    if (!args) return;
    const next = mode === 'json' ? JSON.stringify(args, null, 2) : fillFields(fields, args);
    if (next) change(next);
    else setFault({ problem: 'The form cannot hold these arguments exactly, so they stay as JSON.' });
  }

  return { draft, fault, change, read, switchTo };
}
