'use client';

import { Braces, Download, FileText } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';

export function DownloadMenu({ id, reportId }: { id: string; reportId?: number }) {
  const url = `/api/v1/connections/${id}/report/download?${reportId ? `reportId=${reportId}&` : ''}format=`;
  return (
    <Menu
      trigger={
        <Button size={reportId ? 'sm' : 'md'} icon={<Download />}>
          Download
        </Button>
      }
    >
      <MenuItem download href={`${url}markdown`} icon={<FileText />}>
        Markdown
      </MenuItem>
      <MenuItem download href={`${url}json`} icon={<Braces />}>
        JSON
      </MenuItem>
    </Menu>
  );
}
