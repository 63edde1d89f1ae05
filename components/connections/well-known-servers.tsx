import {
  AppWindow,
  Brain,
  Bug,
  CreditCard,
  Database,
  FolderOpen,
  GitPullRequest,
  ListTodo,
  NotebookText,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { placeholderFor, placeholdersIn } from '@/lib/client-configs/placeholders';
import type { Transport } from '@/lib/policy/transport';

export interface WellKnownServer {
  label: string;
  summary: string;
  icon: ReactNode;
  transport: Transport;
  perAgent?: boolean;
}

export const placeholdersOf = (transport: Transport) => placeholdersIn(JSON.stringify(transport));

const npx = (...args: string[]) => ({ type: 'stdio' as const, command: 'npx', args: ['-y', ...args] });
const hosted = (url: string, headers?: Record<string, string>): Transport => ({ type: 'http', url, headers });

export const wellKnownServers: WellKnownServer[] = [
  {
    label: 'Memory',
    summary: 'Notes that last between chats',
    icon: <Brain />,
    // Left to itself it keeps the notes in npx's cache, where a new version loses them.
    transport: {
      ...npx('@modelcontextprotocol/server-memory'),
      env: { MEMORY_FILE_PATH: placeholderFor('path of a file') },
    },
  },
  {
    label: 'Files',
    summary: 'One folder on this machine',
    icon: <FolderOpen />,
    transport: npx('@modelcontextprotocol/server-filesystem', placeholderFor('path of a folder')),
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
      Authorization: `Bearer ${placeholderFor('access token')}`,
    }),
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
  {
    label: 'Stripe',
    summary: 'Payments and customers',
    icon: <CreditCard />,
    transport: hosted('https://mcp.stripe.com'),
  },
  {
    label: 'Supabase',
    summary: 'Databases and projects',
    icon: <Database />,
    transport: hosted('https://mcp.supabase.com/mcp'),
  },
];
