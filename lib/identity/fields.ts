import { z } from 'zod';
import { roles } from '@/lib/policy/admission/authorize';
import { connectionIdSchema } from '@/lib/policy/admission/tool-id';
import { passwordLength } from './password-length';

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'is not an id');

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(100)
  .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, 'must be one line of text, without control characters');

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('must be an email address, such as name@example.com'));

export const passwordSchema = z
  .string()
  .min(passwordLength.min, `must be at least ${passwordLength.min} characters`)
  .max(passwordLength.max, `must be at most ${passwordLength.max} characters`);

/** Null is every connection, also those added later. */
export const scopeSchema = z.array(connectionIdSchema).max(1000).nullable();

export const roleFields = { role: z.enum(roles), connectionIds: scopeSchema.default(null) };
