import { z } from 'zod';

const KiB = 1024;
const MiB = 1024 * KiB;

/** Fixed limits. Past one there is a quick, clear refusal. */
export const limits = {
  advertisedTools: 5000,
  schemaBytes: 256 * KiB,
  statementBytes: 256 * KiB,
  requestBytes: 4 * MiB,
  argumentDepth: 64,
  /** Of a tool's definition or structured content. JSON parses at any depth, but what reads it recurses. */
  upstreamDepth: 1000,
  upstreamMessageBytes: 16 * MiB,
  pendingCardsPerAgent: 100,
  importBytes: 10 * MiB,
} as const;

/** Limits that an owner can set for each connection. */
export const connectionLimitsSchema = z.object({
  maxTools: z.int().min(1).max(limits.advertisedTools),
  maxDescriptionChars: z.int().min(16).max(100_000),
  maxResultBytes: z.int().min(16).max(limits.upstreamMessageBytes),
  maxImageBytes: z.int().min(0).max(limits.upstreamMessageBytes),
  connectTimeoutSeconds: z.number().positive().max(3600),
  callTimeoutSeconds: z.number().positive().max(86_400),
});

export type ConnectionLimits = z.infer<typeof connectionLimitsSchema>;

export const defaultConnectionLimits: Readonly<ConnectionLimits> = Object.freeze({
  maxTools: 128,
  maxDescriptionChars: 2048,
  maxResultBytes: 48_000,
  maxImageBytes: 4 * MiB,
  connectTimeoutSeconds: 60,
  callTimeoutSeconds: 120,
});
