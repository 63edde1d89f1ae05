export const stopWords = `a about an and another any are as at be being by can could did do does for from had has have how i if in
  into is it its many mcp me much my need of on one or our please s should so some someone that the their them there these this
  those to us want was we were what when where which who why will with would you your`;

/** A request that starts so asks for something to be read. */
export const questionStart = /^\s*(?:what|which|who|whose|when|where|why|how|is|are|was|were|did|do|does|has|have)\b/i;

export const reversibleVerbs = `archive assign ban block flag follow hide install label link lock mute pin publish register
  route set share star subscribe suppress tag watch`;

/** Verbs in two parts, which mean something else than either part. `$1` keeps what stands between them. */
export const phrases: [said: string, meant: string][] = [
  ['(?:set|spin|draw|write) up|put together', 'create'],
  ['(?:pull|bring) up', 'show'],
  ['look up', 'find get'],
  ['look for|track down', 'find'],
  ['get rid of|throw (?:away|out)|tear down|clean up', 'delete'],
  ['take ((?:\\w+ ){0,3})(?:off|out|down)', 'remove $1'],
  ['(?:turn|switch) ((?:\\w+ ){0,3})off', 'disable $1'],
  ['(?:turn|switch) on', 'enable'],
  ['kick off|fire off', 'run'],
  ['call off|shut down', 'stop'],
  ['make sure|double.check', 'verify'],
  ['get notified|be notified', 'subscribe'],
  ['(?:mailing|email|subscriber) list', 'contacts'],
];

/** Words that people use, then the words that tools use for the same. A word may stand in several rows. */
export const thesaurus = `
  create add make new open start insert register record prepare draft file log report raise submit build setup: create add
  get read show see view fetch retrieve check inspect display print open look download: get read retrieve list
  list show see browse enumerate: list get
  search find look lookup filter locate discover grep: search find query list
  update edit change modify patch rename replace set fix correct adjust alter: update edit patch set
  delete remove drop erase destroy clear forget wipe purge discard rid: delete remove clear
  send post tell notify deliver message email mail announce: send post
  run execute exec trigger evaluate launch invoke rerun: run execute exec evaluate trigger
  stop cancel abort end halt pause suspend: stop cancel pause
  resume restore wake recover unpause reactivate: restore resume
  undo revert rollback: revert undo rollout reset
  duplicate copy clone: duplicate fork
  navigate go visit load: navigate
  save write store remember export: save write add
  verify check validate confirm: verify
  approve accept signoff: approve
  ask request: request
  answer reply respond: reply
  append attach: append add
  upload import: upload import
  link relate connect associate relationship: relation association
  click press tap: click press
  type enter input fill: type fill
  pick choose select switch: select set
  block ban blocklist blacklist unsubscribe: suppression block
  close reopen: close state
  mock stub fake intercept simulate: mock emulate
  publish release ship: publish deploy
  schedule book: schedule
  folder directory dir: directory folder
  disk local: file filesystem
  big large size: size
  picture image photo capture: image screenshot media
  email mail inbox: email
  newsletter campaign mailing: broadcast campaign
  subscriber audience customer client supplier vendor lead: contact customer
  repository repo codebase project: repository
  pr prs mr: pull merge
  field attribute column custom: property field
  group audience cohort: segment group
  access permission: collaborator role permission
  everyone everybody: user member list
  several multiple bulk: batch multiple
  deal company crm: object crm
  mention contain keyword match: search
  ci pipeline build: workflow job actions
  snippet paste: gist snippet
  readme source: file content
  issue bug ticket task: issue ticket task
  label tag: label tag
  version release: release version
  database db postgres mysql table: database sql
  row record entry: row record object
  xhr ajax http traffic: network request
  incoming inbound inbox arrive: receive
  documentation docs manual guide: documentation docs
  user person people member teammate colleague staff: user member collaborator employee
  whoami am myself: authenticated current self
  credential password secret token: secret key
  vulnerability cve insecure security: security vulnerability advisory alert
  invoice bill charge: invoice
  owe debt overdue unpaid outstanding: receivable payable invoice
  paid pay payment: payment
  estimate quotation proposal: quote
  price cost: pricing cost
  revenue income earnings expense: profit
  vacation holiday absence pto: leave
  product item: item product
  meeting appointment: event calendar meeting
  chat conversation: channel message thread
  emoji react: reaction
  popup modal prompt: dialog
  site website web webpage tab: page browser
  callback hook: webhook
  statistics stats analytics rate: metrics
  latest newest recent last: latest recent
  history past previous: history list
  error failure crash: error fail
  configuration config settings preference: config settings
  information info details metadata: info details describe
  url link address: url link
  kubernetes k8s cluster pod: kubernetes kubectl
  container: container pod
  javascript js: javascript script
  typescript ts: typescript
  environment: env
  vm: virtual compute
  total sum plus: sum
  enable activate: enable start
  disable deactivate: disable stop
  dismiss acknowledge unread seen: mark dismiss
  subscribe follow watch: subscription subscribe watch
  move relocate transfer: move transfer
  compare difference diff: diff compare
  reload refresh: reload refresh
  grow shrink resize replica: scale resize
  wait sleep until: wait
  invite onboard: invite add
  automation workflow flow sequence: automation workflow
  fast slow speed profile latency: performance
  instance server machine: compute instance
  sms phone text: sms
  asset liability equity: balance
  comment note remark: comment note
  output stdout: log output
  status health progress: status health
  organization org company business: organization
  plugin addon extension: extension plugin
  similar same: duplicate similar
  refund credit: credit refund
  salary wage payslip: payroll
  alarm alert warning: alert
  login signin: login auth
`;
