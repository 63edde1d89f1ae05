'use client';

import { useState } from 'react';
import type { ImportPreview } from '@/lib/client-configs/read-config';
import { PasteConfig } from './paste-config';
import { ReviewServers } from './review-servers';

/** The text may hold credentials, so it lives in this component's state and is stored nowhere. */
export function ImportFlow() {
  const [text, setText] = useState('');
  const [preview, setPreview] = useState<ImportPreview>();
  if (preview) return <ReviewServers preview={preview} onBack={() => setPreview(undefined)} />;
  return <PasteConfig text={text} onText={setText} onPreview={setPreview} />;
}
