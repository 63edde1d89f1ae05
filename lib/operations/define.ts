import { z } from 'zod';
import type { Permission, Principal } from '@/lib/policy/admission/authorize';
import type { Services } from './services';

export type Route = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;

export interface Context extends Services {
  /** Who asks. They hold the operation's permission; a check on a single connection is the operation's own. */
  actor: Principal;
}

export interface Operation<Input extends z.ZodObject = z.ZodObject, Output = unknown> {
  /** Below `/api/v1`. A `{name}` in the path, the query and the body all fill the one input. GET changes nothing. */
  route: Route;
  summary: string;
  permission: Permission;
  input: Input;
  /** Describes the answer in the OpenAPI document. */
  output?: z.ZodType;
  /** Replaces the usual cap on a request's body. */
  maxBodyBytes?: number;
  /** Answers with plain JSON (times as ISO strings) or a `Download`, and fails with a `Fault`. */
  run(context: Context, input: z.output<Input>): Promise<Output>;
}

export const defineOperation = <Input extends z.ZodObject, Output>(operation: Operation<Input, Output>) => operation;

/** An answer that is saved as a file, and streamed. */
export class Download {
  constructor(
    readonly filename: string,
    readonly contentType: string,
    readonly body: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  ) {}
}

export interface List<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const listOf = (item: z.ZodType) => z.object({ items: z.array(item), nextCursor: z.string().nullable() });
