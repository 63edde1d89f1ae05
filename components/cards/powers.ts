import { can } from '@/components/console/can';
import type { Principal } from '@/lib/policy/admission/authorize';
import type { Powers } from './card-view';

export const powersOf = (person: Principal): Powers => ({
  decide: can(person, 'approvals.decide'),
  waive: can(person, 'admin.integrations.manage'),
  browse: can(person, 'console.read'),
});
