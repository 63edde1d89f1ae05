import type { Role } from '@/lib/policy/admission/authorize';

export const roleWords: Record<Role, { label: string; description: string }> = {
  owner: { label: 'Owner', description: 'An owner can do everything, and can run programs on the Gatehouse machine.' },
  approver: { label: 'Approver', description: 'An approver sees and decides the cards of chosen connections.' },
  auditor: { label: 'Auditor', description: 'An auditor reads settings, cards and the log, and changes nothing.' },
};
