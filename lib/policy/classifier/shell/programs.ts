import { wordSet } from '@/lib/policy/classifier/words';

/** Programs that only look, whatever their arguments. */
export const lookingPrograms =
  wordSet(`ls dir cat tac head tail wc grep egrep fgrep cut tr nl rev fold column paste join comm
  cmp diff stat du df pwd cd echo true false : which whereis type whoami id groups uname uptime free nproc lscpu lsblk ps
  pgrep top lsof netstat printenv basename dirname realpath readlink seq sleep md5sum sha1sum sha256sum sha512sum cksum od
  hexdump strings zcat jq ping dig nslookup host who w cal arch locale vmstat iostat exit
  traceroute whois lsb_release getent last sw_vers shasum tasklist systeminfo lspci lsusb
  get-childitem get-content get-process get-location get-item get-service get-date select-string test-path
  select-object sort-object measure-object format-table format-list out-string`);

/** Programs that only look, unless an argument matches. */
export const lookingUnless = new Map<string, RegExp>([
  ['find', /^-(?:delete|exec|ok|fprint|fls)/],
  ['fd', /^(?:-[^-]*[xX]|--exec)/],
  ['rg', /^--(?:pre|hostname-bin)/],
  ['sort', /^(?:-[^-]*o|--o|--co)/],
  ['tree', /^-[^-]*[oR]/],
  ['file', /^(?:-[^-]*C|--co)/],
  ['base64', /^(?:-[^-]*o|--o)/],
  ['date', /^(?:-[^-I]*s|--s|\d)/],
  ['hostname', /^(?:[^-]|-[^-]*[Fb]|--(?:fi|b))/],
  ['ss', /^(?:-[^-]*[KD]|--(?:k|di))/],
  ['journalctl', /^--(?:vac|rot|fl|rel|set|upd|cursor-f)/],
  ['printf', /^-v/],
  ['test', /^-[vR]$/],
  ['[', /^-[vR]$/],
  ['set', /^(?![-+][euxo]+$|pipefail$)/],
]);

/** Programs that only look when all their arguments, joined by spaces, match. */
export const lookingWith = new Map<string, RegExp>([
  ['tar', /^-?[zjJv]*t[zjJv]*f [\w./-]+$/],
  ['unzip', /^-l [\w./-]+$/],
  ['ip', /^(?:-\w+ )?(?:a|addr|address|r|route|link|neigh)(?: (?:show|list)(?: \w+)*)?$/],
  ['ifconfig', /^(?:-a|\w*)$/],
  ['ipconfig', /^(?:\/all)?$/],
  ['mount', /^$/],
  ['nvidia-smi', /^$/],
  ['history', /^\d*$/],
  ['dmesg', /^(?:-[THk]+)?$/],
  ['crontab', /^-l$/],
  ['dpkg', /^-[lLs](?: [\w.+-]+)?$/],
  ['man', /^\w[\w-]*$/],
  ['service', /^[\w-]+ status$/],
  ['go', /^(?:version|env)$/],
  ['wget', /^(?:-q ?-?O ?-|--spider) https?:\S+$/],
]);

/** Programs that can be asked for their version. */
export const toolchains = wordSet('node npm npx yarn pnpm python python3 pip pip3 ruby php java cargo rustc gcc psql');

export const harmlessPrograms = wordSet('mkdir touch mktemp');

/** Programs whose operands are what they delete. */
export const removingPrograms = wordSet('rm rmdir unlink shred srm del erase rd remove-item rimraf');
export const destroyingPrograms = wordSet('dd mkfs wipefs truncate fdisk parted blkdiscard format dropdb mkswap');

export const accessPrograms = wordSet(`chmod chown chgrp setfacl passwd chpasswd useradd usermod userdel adduser deluser
  groupadd gpasswd visudo ssh-copy-id ssh-add icacls createuser dropuser`);

export const sendingPrograms = wordSet('mail mailx sendmail mutt msmtp swaks wall');

export const shells = wordSet('sh bash zsh dash ash ksh');

/** Programs that run the command after their own options, with the options they are known to take. */
export const wrappers = new Map<string, { alone: RegExp; withValue?: RegExp }>([
  ['sudo', { alone: /^-[nEH]$/, withValue: /^-[ug]$/ }],
  ['doas', { alone: /^-n$/, withValue: /^-u$/ }],
  ['env', { alone: /^(?:-i|(?:LANG|LC_\w+|TZ|NO_COLOR)=.*)$/, withValue: /^-u$/ }],
  ['timeout', { alone: /^[\d.]+[smhd]?$/, withValue: /^-[sk]$/ }],
  ['nice', { alone: /^-\d+$/, withValue: /^-n$/ }],
  ['xargs', { alone: /^-(?:[0rt]|[nPLI].+)$/, withValue: /^-[nPLId]$/ }],
  ...['nohup', 'time', 'command', 'exec', 'busybox'].map((name) => [name, { alone: /^(?:-p|--)$/ }] as const),
]);

/** Programs of the form `program noun verb`. The first kind manage a service, so that their harmless verbs are harmless. */
export const servicePrograms = wordSet(`gcloud gsutil bq aws az doctl oci kubectl oc helm gh glab heroku flyctl vercel
  netlify stripe redis-cli`);
export const localPrograms = wordSet('docker podman terraform tofu pulumi systemctl npm pnpm pip pip3 brew apt');

/** Database clients, and the option that carries a statement. */
export const sqlClients = new Map<string, RegExp>([
  ['psql', /^(?:-c|--command)$/],
  ['mysql', /^(?:-e|--execute)$/],
  ['mariadb', /^(?:-e|--execute)$/],
  ['sqlcmd', /^-[qQ]$/],
]);
