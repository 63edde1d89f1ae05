'use client';

import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button } from './button';
import { toast } from './toast';

export function CopyButton({ text, label = 'Copy', className }: { text: string; label?: string; className?: string }) {
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      toast.error('This browser does not let the page copy. Select the text and copy it yourself.');
    }
  }

  return (
    <Button
      variant="ghost"
      size="icon"
      title={label}
      aria-label={copied ? 'Copied' : label}
      icon={copied ? <Check className="text-ok-ink" /> : <Copy />}
      onClick={copy}
      className={className}
    />
  );
}
