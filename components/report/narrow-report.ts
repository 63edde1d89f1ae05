import type { OutputOf } from '@/lib/operations/perform';
import { toolId } from '@/lib/policy/admission/tool-id';

/** The part of a report whose tools are named with all of these words. An id, as an agent quotes it, matches too. */
export function narrowReport(whole: OutputOf<'getReport'>, connectionId: string, search: string) {
  const words = search.toLowerCase().split(/\s+/);
  const prefix = toolId(connectionId, '');
  const matches = (name: string) => words.every((word) => name.toLowerCase().includes(word.replace(prefix, '')));
  const lists = {
    admitted: whole.admitted.filter(({ remoteName, publishedName }) => matches(remoteName) || publishedName === search),
    refused: whole.refused.filter(({ remoteName }) => matches(remoteName)),
    allowlistedButAbsent: whole.allowlistedButAbsent.filter(matches),
    writeAllowedButNotAllowlisted: whole.writeAllowedButNotAllowlisted.filter(matches),
  };
  return { report: { ...whole, ...lists }, found: Object.values(lists).some(({ length }) => length > 0) };
}
