import { z } from 'zod';
import { serverInfo } from '@/lib/gateway/server-info';
import type { Operation } from '@/lib/operations/define';
import { operations } from '@/lib/operations/perform';
import { faultStatus } from '@/lib/policy/fault';

const errorSchema = z.object({ error: z.object({ code: z.enum(Object.keys(faultStatus)), message: z.string() }) });

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

const json = (schema: object) => ({ content: { 'application/json': { schema } } });

function describe(name: string, { route, summary, permission, input, output }: Operation) {
  const { properties = {}, required = [], ...rest } = jsonSchema(input, 'input');
  const hasBody = !/^(GET|DELETE) /.test(route);
  const inPath = (field: string) => route.includes(`{${field}}`);
  const fields = Object.entries(properties);
  const body = fields.filter(([field]) => hasBody && !inPath(field));
  return {
    operationId: name,
    summary,
    description: `Needs the permission \`${permission}\`.`,
    tags: [route.split('/')[1]],
    parameters: fields
      .filter(([field]) => !hasBody || inPath(field))
      .map(([field, schema]) => ({
        name: field,
        in: inPath(field) ? 'path' : 'query',
        required: inPath(field) || required.includes(field),
        schema,
      })),
    ...(body.length > 0 && {
      requestBody: json({
        ...rest,
        properties: Object.fromEntries(body),
        required: required.filter((field) => !inPath(field)),
      }),
    }),
    responses: {
      200: { description: 'Done.', ...(output && json(jsonSchema(output, 'output'))) },
      default: { description: 'Refused or failed.', ...json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function openApiDocument(publicUrl: string) {
  const paths: Record<string, object> = {};
  for (const [name, operation] of operations) {
    const [method = '', path = ''] = operation.route.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(name, operation) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Gatehouse admin API', version: serverInfo.version },
    servers: [{ url: `${publicUrl}/api/v1` }],
    security: [{ adminToken: [] }],
    paths,
    components: {
      securitySchemes: { adminToken: { type: 'http', scheme: 'bearer' } },
      schemas: { Error: jsonSchema(errorSchema, 'output') },
    },
  };
}
