import { AppWindow, Brain, Bug, FolderOpen, GitPullRequest, ListTodo, NotebookText } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeholderFor } from '@/lib/client-configs/placeholders';
import type { Transport } from '@/lib/policy/transport';

export interface WellKnownServer {
  label: string;
  summary: string;
  icon: ReactNode;
  transport: Transport;
  missing?: string[];
  perAgent?: boolean;
}

const npx = (...args: string[]): Transport => ({ type: 'stdio', command: 'npx', args: ['-y', ...args] });
const hosted = (url: string, headers?: Record<string, string>): Transport => ({ type: 'http', url, headers });

export const wellKnownServers: WellKnownServer[] = [
  {
    label: 'Memory',
    summary: 'Notes that last between chats',
    icon: <Brain />,
    transport: npx('@modelcontextprotocol/server-memory'),
  },
  {
    label: 'Files',
    summary: 'One folder on this machine',
    icon: <FolderOpen />,
    transport: npx('@modelcontextprotocol/server-filesystem', placeholderFor('FOLDER')),
    missing: ['FOLDER'],
  },
  {
    label: 'Playwright',
    summary: 'A browser for each agent',
    icon: <AppWindow />,
    transport: npx('@playwright/mcp', '--isolated'),
    perAgent: true,
  },
  {
    label: 'GitHub',
    summary: 'Code, issues, pull requests',
    icon: <GitPullRequest />,
    transport: hosted('https://api.githubcopilot.com/mcp/', {
      Authorization: `Bearer ${placeholderFor('GITHUB_TOKEN')}`,
    }),
    missing: ['GITHUB_TOKEN'],
  },
  {
    label: 'Linear',
    summary: 'Issues and projects',
    icon: <ListTodo />,
    transport: hosted('https://mcp.linear.app/mcp'),
  },
  {
    label: 'Notion',
    summary: 'Pages and databases',
    icon: <NotebookText />,
    transport: hosted('https://mcp.notion.com/mcp'),
  },
  { label: 'Sentry', summary: 'Errors and releases', icon: <Bug />, transport: hosted('https://mcp.sentry.dev/mcp') },
];
