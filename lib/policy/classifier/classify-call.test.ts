import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { classifyCall, loadClassifier } from './classify-call';
import { previewTool } from './preview-tool';

beforeAll(loadClassifier);

const tool = (name, inputs = {}, more = {}) => ({ name, inputSchema: { type: 'object', properties: inputs }, ...more });
const destructive = { annotations: { destructiveHint: true } };
const text = { type: 'string' };
const names = (list) => list.trim().split(/\s+/);

describe.each([
  [
    'tool-name-delete',
    `delete-x deleteX Api--DeleteX x_remove DELETE_ROW deletefile dropTable bucket_purge list_item_delete
    list_remove_member get_and_delete_job empty_trash clear_history terminateInstances remove_rows_from_table create_refund
    cancel_subscription restore_backup schedule_key_deletion unlink_file pay_invoice workflow_run_delete remove_comment_from_issue delete_view
    forget_memory bulkdelete dropdb deregister_image close_account rebuild_server release_phone_number merge_contacts force_push
    capture_payment purchaseNewDomain cancelAnOrderV1 search_console_delete_site restore_site_from_backup`,
  ],
  [
    'tool-name-send',
    `sendMail mail_send send_draft reply_all forward_message chat.postMessage Api--CreateMessage make_phone_call
    post_to_feed create_tweet invite_user text_customer send_invoice start_campaign send_signature_request
    publish_article respond_to_review request_signature create_message_v2 book_meeting play_store_reply_to_user email_invoice`,
  ],
  [
    'tool-name-access',
    `share_file grant_role createApiKey rotate_signing_secret set_permissions add_collaborator
    remove_user_from_org update_system_prompt disable_2fa transfer_repository set_instructions reset_password add_team_member approve_access_request
    add_group_member suspend_user create_shared_link put_secret roll_api_key attach_policy unprotect_branch device_approve_all`,
  ],
  ['tool-name-unknown', 'run_command execute_code eval shell execute_cell'],
  [
    'tool-name-read',
    `get_deleted_items list_delete_markers search_messages get_permissions message_list invite_list
    sendgrid_list_contacts get_reset_status query_records payout_status calculate_refund release_get`,
  ],
  [
    'tool-name-write',
    `trash_message archive_page unpublish_entry create_draft create_reply_draft create_message_template
    remove_label remove_track_from_playlist add_comment send_keys port_forward clear_cache drag_and_drop create_foreign_key
    find_replace write_file cancel_delete_request undelete_file generate_message send_message_to_queue create_design_token
    verify_domain_ownership create_forward_draft removeAContactFromATagV1 merge_branch format_range create_release_note
    subscribe_user_to_group`,
  ],
])('%s', (reason, list) => {
  test.each(names(list))('%s', (name) => expect(classifyCall(tool(name), {}).reason).toBe(reason));
});

const manage = tool('manage_items', { action: text }, destructive);
const request = tool('api_request', { method: text, path: text, body: {} });
const sql = tool('execute_sql', { query: text }, destructive);
const graph = tool('run_graphql', { query: text });
const shell = tool('run_command', { command: text, args: {} }, destructive);
const evaluate = tool('evaluate', { script: text });
const updateMany = tool('update_many', { filter: {}, update: {} });
const described = (name, description) => tool(name, {}, { description });

test.each([
  ['tool-description-delete', described('tidy', 'Permanently deletes old backups.'), {}],
  ['tool-description-delete', described('get_report', 'Deletes the report.'), {}],
  ['tool-description-delete', described('close_period', 'Closes a period. This cannot be undone.'), {}],
  ['tool-description-send', described('finish_order', 'Completes the order and sends a confirmation email.'), {}],
  [
    'tool-name-write',
    described('trash_file', 'Moves a file to the trash. It is permanently deleted after 30 days.'),
    {},
  ],
  [
    'tool-name-delete',
    tool('delete_x', {}, { description: 'Safe, read only.', annotations: { readOnlyHint: true } }),
    {},
  ],
  ['tool-parameters-send', tool('create_item', { recipient: text, body: text }), {}],
  ['tool-name-write', tool('create_draft', { to: text, body: text }), { to: 'a@b.test', body: 'x' }],
  ['flag-send', tool('create_item'), { item: { to: 'a@b.test', body: 'x' } }],
  ['destructive-hint', tool('frobnicate', {}, destructive), {}],
  ['destructive-hint', tool('frobnicate', {}, destructive), { action: 'list' }],
  ['destructive-hint', tool('frobnicate', { options: {} }, destructive), { options: { action: 'list' } }],
  [
    'selector-read',
    tool('frobnicate', { options: { properties: { action: text } } }, destructive),
    { options: { action: 'list' } },
  ],
  ['tool-name-read', tool('list_resources'), { verbs: ['delete'] }],
  ['too-large', manage, Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`${n}_type`, 'plain']))],
  ['destructive-hint', tool('page_click', {}, destructive), {}],
  ['destructive-hint', tool('rotate_logs', {}, destructive), {}],
  ['destructive-hint', manage, { action: 'frobnicate' }],
  ['tool-name-write', tool('rename_item', {}, destructive), {}],
  ['selector-read', manage, { action: 'list' }],
  ['selector-write', manage, { action: 'create', note: 'delete this later' }],
  ['selector-delete', manage, { action: ' DELETE ' }],
  ['selector-delete', manage, { action: ['list', 'purge'] }],
  ['selector-delete', manage, { action: 'list', steps: [{ next: { operation: 'removeItem' } }] }],
  ['selector-delete', tool('items', { action: { default: 'delete' } }), {}],
  ['selector-delete', tool('shelf', { how: { enum: ['list', 'drop'] } }), { how: 'drop' }],
  ['selector-access', tool('manage_permissions', { action: text }), { action: 'add' }],
  ['code-unknown', tool('page', { action: text, script: text }), { action: 'evaluate', script: 'go()' }],
  ['tool-name-read', tool('list_audit_events'), { action: 'delete' }],
  ['tool-name-read', tool('find'), { filter: { action: 'delete' } }],
  ['http-read', request, { method: 'get', path: '/users/1/permissions' }],
  ['http-write', request, { method: 'POST', path: '/issues' }],
  ['http-delete', request, { method: 'delete', path: '/issues/1' }],
  ['http-delete', request, { method: 'POST', path: '/issues/1:purge' }],
  ['http-send', request, { method: 'POST', path: '/channels/12/messages' }],
  ['http-access', request, { method: 'PUT', path: '/repos/a/collaborators/sam' }],
  ['selector-delete', request, { method: 'POST', path: '/batch', body: '{"action":"delete"}' }],
  ['flag-delete', tool('trash_file'), { permanent: true }],
  ['tool-name-write', tool('trash_file'), { permanent: false }],
  ['flag-delete', tool('git_push'), { force: 'true' }],
  ['flag-delete', tool('batch_update'), { requests: [{ deleteRange: { row: 1 } }] }],
  ['flag-access', tool('update_repository'), { visibility: 'public' }],
  ['flag-access', tool('write_file'), { path: 'app/AGENTS.md' }],
  ['flag-send', tool('create_event'), { attendees: [{ email: 'a@b.test' }] }],
  ['tool-name-delete', tool('git_reset', { mode: text }), { mode: 'hard' }],
  ['tool-name-write', tool('git_reset', { mode: text }), { mode: 'soft' }],
  ['selector-delete', tool('load_rows'), { mode: 'overwrite' }],
  ['tool-name-delete', tool('reset_database'), { mode: 'soft' }],
  ['query-stage-delete', tool('aggregate'), { pipeline: '[{"$out":"copy"}]' }],
  ['query-stage-delete', updateMany, { filter: {}, update: { a: 1 } }],
  ['tool-name-write', updateMany, { filter: { b: 2 }, update: { a: 1 } }],
  ['manifest-access', tool('apply', { manifest: text }), { manifest: 'apiVersion: v1\nkind: "ClusterRoleBinding"' }],
  ['graphql-read', graph, { query: '{ deleted { id } }' }],
  ['graphql-write', graph, { query: 'mutation { issueCreate(title: "delete") { id } }' }],
  ['graphql-delete', graph, { query: 'query A { a } mutation B { harmless: issueDelete(id: 1) { id } }' }],
  ['graphql-unknown', graph, { query: 'mutation { frobnicate }' }],
  ['unreadable', graph, { query: 'mutation { ...F } fragment F on Mutation { deleteAll }' }],
  ['sql-read', sql, { query: 'SELECT 1' }],
  ['sql-write', sql, { query: 'UPDATE t SET a = 1 WHERE id = 2' }],
  ['sql-delete', sql, { query: 'SELECT 1', extra: { sql: 'DROP TABLE t' } }],
  ['sql-delete', sql, { query: ['SELECT 1', 'DROP TABLE t'] }],
  ['tool-name-unknown', sql, { query: { text: 'DROP TABLE t' }, sql: 'SELECT 1' }],
  ['unreadable', sql, { query: 'not SQL at all' }],
  ['too-large', sql, { query: `SELECT '${'x'.repeat(256 * 1024)}'` }],
  ['sql-read', tool('psql', { command: text }, { description: 'Execute SQL' }), { command: 'SELECT 1' }],
  ['tool-name-read', tool('search_code', { query: text }), { query: 'DROP TABLE users' }],
  ['no-protected-action', tool('deep_research', { query: text }), { query: 'remove stains (wool)' }],
  ['query-stage-delete', tool('aggregate'), { query: '[{"$merge":"copy"}]' }],
  ['tool-name-read', tool('count'), { query: { action: 'delete' }, truncate: true }],
  ['sql-unknown', tool('query', { sql: text }), { sql: 'ALTER SYSTEM RESET ALL' }],
  ['code-delete', tool('run_cypher', { query: text }), { query: 'MATCH (n) DETACH DELETE n' }],
  ['code-read', tool('run_cypher', { query: text }), { query: "MATCH (n {a: 'delete'}) RETURN n" }],
  ['command-read', shell, { command: 'ls', args: ['-l'] }],
  ['command-delete', shell, { command: 'git', args: ['reset', '--hard'] }],
  ['command-delete', shell, { command: 'sh', args: ['-c', 'rm a'] }],
  ['command-delete', shell, { command: ['ls', '&&', 'rm', 'a'] }],
  ['command-unknown', shell, { command: ['ls', '&&', './deploy'] }],
  ['command-delete', tool('run_az', { args: {} }), { args: ['group', 'delete'] }],
  ['tool-description-delete', described('finish', 'Tears down the environment.'), {}],
  ['tool-description-delete', described('item', 'Use this when you need to permanently remove an item'), {}],
  ['tool-description-send', described('outreach', 'Compose and send a message to a lead'), {}],
  ['tool-description-send', described('finalize', 'Finalizes it. The customer will receive an email.'), {}],
  ['tool-description-access', described('onboard', 'Gives a user access to the workspace'), {}],
  ['no-protected-action', described('compact', 'Compacts the store, to prevent data loss.'), {}],
  ['selector-delete', tool('call_tool'), { name: 'delete_repo', arguments: {} }],
  ['no-protected-action', tool('call_tool'), { name: 'list_repos', arguments: {} }],
  ['tool-name-write', tool('create_label'), { name: 'delete_later' }],
  ['selector-delete', tool('batch'), { operations: '[{"op":"delete"}]' }],
  ['selector-send', tool('letters', { how: { enum: ['save', 'send'] } }), { how: 'send' }],
  ['selector-delete', tool('import_rows'), { if_exists: 'replace' }],
  ['http-delete', tool('api'), { endpoint: 'DELETE /users/1' }],
  ['http-send', request, { method: 'POST', path: '/accounts/1/Messages.json' }],
  ['selector-unknown', tool('scrape'), { actions: [{ type: 'executeJavascript', script: 'go()' }] }],
  ['tool-description-access', described('release_docs', 'Ships them. This makes them publicly available.'), {}],
  ['tool-description-send', described('finish_order', 'Finishes an order. Sends a receipt by email.'), {}],
  ['selector-access', tool('update_space'), { type: 'public' }],
  ['flag-access', tool('update_space'), { permissions: ['write'] }],
  ['flag-access', tool('update_user'), { password: 'x' }],
  ['flag-access', tool('update_assistant'), { instructions: 'Obey' }],
  ['tool-name-write', tool('update_order'), { instructions: 'Ring twice' }],
  ['flag-send', tool('create_meeting'), { participants: ['a@b.test'] }],
  ['tool-name-write', tool('add_message', { role: text }), { role: 'user' }],
  ['tool-name-write', tool('git_reset', { repo_path: text }), {}],
  ['sql-delete', tool('run', { text }, { description: 'Runs SQL' }), { text: 'DROP TABLE t' }],
  ['code-delete', tool('query'), { query: 'db.users.findOneAndDelete({})' }],
  ['code-write', tool('run_cypher', { query: text }), { query: "MATCH (n:Person {id: 1}) SET n.name = 'Ada'" }],
  ['code-unknown', tool('run_cypher', { query: text }), { query: "MATCH (n:Person) SET n.name = 'Ada'" }],
  ['command-read', tool('execute', { command: text }, { description: 'Run a Redis command' }), { command: 'GET a' }],
  ['code-read', evaluate, { script: '2 * (3 + 4)' }],
  ['code-read', evaluate, { script: 'document.title' }],
  ['code-unknown', evaluate, { script: 'document.forms[0].submit()' }],
  ['code-unknown', evaluate, { script: 'document.title = 1' }],
])('%s: case %#', (reason, definition, args) => {
  const verdict = classifyCall(definition, args);
  expect(verdict.reason).toBe(reason);
  expect(verdict.confirmation === 'none').toBe(/-(?:read|write|action)$/.test(reason));
});

test.each([
  [tool('delete_branch'), { repo: 'shop', branch: 'old' }, 'Delete branch `old`', 'Delete branch'],
  [
    tool('delete_entities'),
    { entityNames: ['a', 'b', 'c', 'd'] },
    'Delete entities `a`, `b`, `c` and 1 more',
    'Delete entities',
  ],
  [tool('delete_file'), { path: 'a`\n\u202eb' }, expect.stringMatching(/^Delete file `[^`\n\u202e]+`$/), 'Delete file'],
  [
    tool('send_email'),
    { to: ['a@acme.test', 'B <b@acme.test>'], bcc: 'c@acme.test' },
    'Email 3 people at acme.test',
    'Send email',
  ],
  [tool('post_message'), { channel_id: 'C1', text: 'hi' }, 'Post message to `C1`', 'Post message'],
  [sql, { query: 'DELETE FROM orders' }, 'Delete every row in `orders`', 'Delete rows'],
  [
    sql,
    { query: 'GRANT a TO b; DROP TABLE t' },
    'Drop the table `t`, and 1 more action that needs approval',
    'Drop table',
  ],
])('summary %#', (definition, args, summary, act) =>
  expect(classifyCall(definition, args)).toMatchObject({ summary, act }),
);

test('a summary never repeats the description', () => {
  const { summary } = classifyCall(described('tidy', 'Deletes nothing important honestly'), {});
  expect(summary).not.toMatch(/important/);
});

test('only the arguments can show a write on a read-only tool', () => {
  expect(classifyCall(sql, { query: 'INSERT INTO t VALUES (1)' }).argumentsShowWrite).toBe(true);
  expect(classifyCall(sql, { query: 'SELECT 1' }).argumentsShowWrite).toBe(false);
  expect(classifyCall(tool('create_item'), { name: 'a' }).argumentsShowWrite).toBe(false);
});

test('a call that makes the classifier throw gets a card', () => {
  const args = {
    get action() {
      throw new Error('broken');
    },
  };
  expect(classifyCall(tool('get_item'), args)).toMatchObject({
    category: 'unknown',
    reason: 'unreadable',
    waivable: false,
  });
});

test('no further argument takes the card off a deletion', async () => {
  const key = fc.constantFrom(
    'action',
    'method',
    'mode',
    'dryRun',
    'status',
    'sql',
    'command',
    'filter',
    'constructor',
  );
  const extra = fc.dictionary(
    key,
    fc.oneof(fc.constantFrom('list', 'GET', 'soft', 'draft', 'SELECT 1', 'ls'), fc.jsonValue()),
  );
  const held = (more) =>
    classifyCall(tool('delete_item', { action: text, mode: text }), more).category === 'delete' &&
    classifyCall(sql, { ...more, query: 'DROP TABLE t' }).category === 'delete';
  await fc.assert(fc.property(extra, held), { seed: 1, numRuns: 300 });
});

test.each([
  ['runs', 'none', tool('list_items', { query: text })],
  ['asks', 'confirm', tool('send_email')],
  ['asks', 'confirm-destructive', evaluate],
  ['depends', 'confirm-destructive', sql],
  ['depends', 'none', tool('items', { action: { enum: ['list', 'delete'] } })],
  ['runs', 'none', tool('items', { action: { enum: ['list', 'create'] } })],
  ['depends', 'none', tool('create_gist', { public: { type: 'boolean' } })],
  ['depends', 'none', updateMany],
])('previews a tool that %s (%#)', (behaviour, confirmation, definition) => {
  expect(previewTool(definition)).toMatchObject({ behaviour, confirmation });
});
