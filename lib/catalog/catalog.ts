import type { Principal } from '@/lib/policy/admission/authorize';
import type { JsonObject } from '@/lib/policy/json';
import type { Dispatch } from '@/lib/upstream/dispatch';
import type { ToolView } from '@/lib/view/snapshot';

export type ConnectionStatus = 'connecting' | 'connected' | 'down' | 'off' | 'needs-sign-in';

export interface ToolCall {
  arguments: JsonObject;
  signal?: AbortSignal;
  onProgress?(progress: number, total?: number): void;
  stillAllowed(): boolean;
}

export interface Catalog {
  status(connectionId: string): ConnectionStatus;
  dispatch(tool: ToolView, agentId: string, call: ToolCall): Promise<Dispatch>;
  finishSignIn(params: URLSearchParams, actor: Principal): Promise<{ connectionId: string }>;
  close(): Promise<void>;
}
