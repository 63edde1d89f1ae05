import { authorize, type Permission, type Principal } from '@/lib/policy/admission/authorize';

/** Whether to show a control. The operation behind it makes the real check. */
export const can = (person: Principal, permission: Permission) => authorize(person, permission).allowed;
