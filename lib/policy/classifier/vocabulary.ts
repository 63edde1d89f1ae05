import { wordSet } from './words';

// Verbs are in their plain form and nouns in the singular. docs/classifier.md says how to extend these tables.

/** Verbs that only look, and are seldom nouns. */
export const readVerbs = wordSet(`get list read search find fetch retrieve describe show count lookup inspect explain
  browse analyze analyse validate compare summarize calculate download whoami ping wait ls cat head exists
  hget hgetall hkeys hlen mget lrange llen smembers scard zrange zscore zcard xrange ttl strlen dbsize`);

/** Words that mean a read when no other verb is there. */
export const readNouns = wordSet(`query view check preview diff log logs status info stats history scan top snapshot
  screenshot aggregate help version tree schema blame watch estimate keys report docs`);

/** Verbs that bring something new into being. */
export const createVerbs = wordSet('create add new insert make post schedule issue generate register start place');

export const updateVerbs = wordSet('update edit modify set patch change configure');

/** Changes that lose nothing or can be taken back. A destructive hint yields to these. */
export const harmlessVerbs = wordSet(`create add new insert append update edit modify patch set upsert rename move copy
  duplicate verify export clone fork post save generate register attach detach link unlink assign unassign label mark unmark tag untag
  flag unflag star unstar pin unpin follow unfollow subscribe unsubscribe mute unmute ignore lock unlock trash archive unarchive
  unpublish restore untrash undelete recover undo enable disable pause resume start stop restart rerun retry scale
  install upgrade open close reopen resolve unresolve complete connect disconnect navigate go select hover scroll wheel
  resize drag fill emulate focus route unroute cordon uncordon toggle switch reorder draft react comment commit stash
  acknowledge dismiss snooze activate deactivate reactivate reload refresh reboot reassign unsnooze uncomplete increment
  change configure unset sort format transition annotate reprioritize hide unhide turn play`);

/** Changes that are not protected, but are not known to be harmless either. */
export const otherWriteVerbs = wordSet(`write put replace apply deploy merge rebase push pull import upload sync
  cancel kill abort drain rollback revert migrate confirm approve reject accept submit transfer convert

  checkout alter publish trigger dispatch hset lpush rpush sadd zadd`);

/** Working a screen: what it does depends on what is under the pointer. */
export const inputVerbs = wordSet('click dblclick tap press type');

export const runVerbs = wordSet('run exec execute eval evaluate invoke spawn call interact');

/** What makes a run verb the running of a statement, command or code. */
export const runnableNouns = wordSet(`command cmd script code shell bash powershell terminal process sql statement
  javascript js python applescript procedure anonymous cli ssh repl lua osascript snippet cell notebook program interpreter`);

export const deleteVerbs = wordSet(`delete del destroy purge erase wipe truncate expunge shred obliterate nuke rm rmdir
  rmi flushall flushdb hdel xdel getdel srem zrem lrem ltrim deprovision teardown decommission overwrite
  forget deregister unregister dispose anonymize anonymise reimage unsend xtrim spop lpop rpop`);

/** Verbs that destroy, unless what they act on is in `passingNouns`. */
export const clearVerbs = wordSet(`drop clear reset flush prune clean cleanup empty discard terminate uninstall redact
  void scrub evict`);

/** State that comes back by itself or costs nothing to set again. */
export const passingNouns = wordSet(`cache filter selection highlight console format formatting search zoom viewport
  input focus breakpoint mock route emulation drag mouse browser timer notification context session process app down text html pin presence`);

/** Ties between things. Removing one deletes neither end. */
export const tieNouns = wordSet(`label tag reaction assignee reviewer watcher follower star favorite favourite bookmark
  link association dependency relation pin vote like parent breakpoint highlight filter background formatting listener
  timer watermark subscriber`);

/** What a thing can be taken out of and still exist: "remove contact from segment". */
export const groupingNouns = wordSet(`segment list group playlist album cart cycle sprint module milestone board
  project category campaign audience watchlist card task issue section release initiative epic iteration portfolio story tag`);

/** Money leaves for good. These are verbs only in a name that has no other. */
export const spendVerbs = wordSet('refund payout withdraw pay buy purchase');

/** Verbs that undo or only ask about the verb after them: "cancel delete", "preview purge". */
export const defusingVerbs = wordSet('cancel undo restore abort preview estimate check can');

export const sendVerbs = wordSet(
  'send resend reply forward invite reinvite remind notify tweet retweet repost dial announce',
);

/** Send verbs only at the head of a name, because they are common nouns. */
export const leadingSendVerbs = wordSet('email mail text message sms dm broadcast multicast');

/** What a description must speak of, for its "send" to mean delivery to people. */
export const messageNouns = wordSet(`message email mail sms mms dm tweet toot post call invitation invite announcement
  voicemail fax notification reminder timeline`);
export const personNouns = wordSet('user customer contact member recipient subscriber client lead team all');

/** What is sent to a machine, or kept for later. */
export const undeliveredNouns = wordSet(`key keystroke input request command signal port go navigate browser history
  comment review discussion draft template log metric event stats suggestion geocode`);

/** Things that send by themselves once they are switched on. */
export const campaignNouns = wordSet('automation campaign sequence journey drip broadcast newsletter');

export const accessVerbs = wordSet('grant revoke authorize deauthorize impersonate share unshare chmod chown ban kick');

/** Changing one of these changes who may do what. A pair of words is joined by `_`. */
export const accessNouns =
  wordSet(`permission privilege role rolebinding clusterrole clusterrolebinding acl iam rbac rls
  grant credential password apikey collaborator privacy visibility sharing mfa 2_fa firewall allowlist whitelist allow_list
  api_key access_key ssh_key deploy_key secret_key signing_key account_key gpg_key public_key access_token api_token auth_token
  personal_token signing_secret client_secret access_policy security_policy bucket_policy user_policy access_control
  access_level access_list user_access security_group security_rule service_account database_user db_user
  auth_claim custom_claim ownership policy_binding public_access auth_config agent_prompt system_message
  branch_protection system_prompt system_instruction custom_instruction agent_instruction assistant_instruction`);

/** Keys that open nothing. */
export const plainKeys = wordSet('foreign primary unique partition sort idempotency cache translation  redis');

export const memberNouns = wordSet('member membership user admin owner');
export const organisationNouns = wordSet('org organization organisation team workspace account repo repository group');

/** Where "delete" is something to look for. */
export const recordNouns = wordSet('log audit event history activity trail trace');

export const conjunctions = wordSet('and or then');
