import type { Effect } from '../../../schema/row.js';
import { parseDestination } from '../../destination.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { amending } from '../effects/amend.js';
import { applyRoles } from '../roles.js';
import { withText, type Value } from '../value.js';
import { STORES_SECRET } from './logins.js';
import { RECURSIVE, type Entry, type Programs } from './program.js';

const VERBS =
  'list describe show get create delete remove rm destroy update set add apply deploy import export start stop ' +
  'login logout reset purge run call invoke ssh enable disable add-iam-policy-binding set-iam-policy create-for-rbac';

/** A command group of any depth, whose subcommand ends at the verb: `gcloud iam service-accounts keys create`. */
function group(subcommands: Programs = {}): Entry {
  const all: Record<string, Entry> = { [VERBS]: {}, ...subcommands };
  all['*'] = { subcommands: all };
  return { subcommands: all };
}

/** With an endpoint of its own, a bucket lies at that host and not at the provider. */
function atEndpoint(call: Call, args: Arguments): Value {
  const [endpoint] = args.values('--endpoint-url');
  const relocate = (effect: Effect): void => {
    if (endpoint && effect['network.protocol'] !== undefined) Object.assign(effect, parseDestination(endpoint.text));
  };
  return amending(call, relocate, () => applyRoles(call, args));
}

const copies = (protocol: string): Entry => ({ operands: ['copy...', 'target'], protocol, run: atEndpoint });
const syncs = (protocol: string): Entry => ({ ...copies(protocol), recursive: true });
const bucketCommands = (protocol: string): Programs => ({
  'cp put get copy copyto': copies(protocol),
  'mv move moveto': { ...copies(protocol), operands: ['move...', 'target'] },
  'sync rsync mirror': syncs(protocol),
  'ls list cat': { operands: ['fetch...'], defaults: { fetch: '' }, protocol },
});
/**
 * MinIO's client writes a bucket as `alias/bucket`, just like a relative path. The last operand is taken for one if it
 * can be, and otherwise those before it. The alias `local` comes set to this machine.
 */
function minio(call: Call, args: Arguments): Value {
  const toUrl = (word: Value): Value => {
    if (!/^[a-z][\w-]*\/[^/]/i.test(word.text)) return word;
    return withText(word, `s3://${word.text}`.replace('s3://local/', 'http://localhost:9000/'));
  };
  const isOutbound = args.of('target').some((word) => toUrl(word) !== word);
  for (const [role, words] of args.roles) if (role === 'target' || !isOutbound) args.roles.set(role, words.map(toUrl));
  return applyRoles(call, args);
}

const inMinio = (commands: Programs): Programs =>
  Object.fromEntries(Object.entries(commands).map(([names, entry]) => [names, { ...entry, run: minio }]));

const shows = (store: string, option?: string): Entry => {
  return {
    store,
    defaults: { lookup: '*' },
    ...(option === undefined ? { operands: ['lookup'] } : { options: { lookup: option } }),
  };
};
const token = (store: string): Entry => ({ store, defaults: { lookup: 'token' } });
const GCP_SECRET = shows('gcp-secrets', '--secret');
const SETS_SECRETS: Programs = {
  'secret secrets': group({ 'set put': STORES_SECRET }),
  env: group({ add: { secretInput: true } }),
};
const PUTS_FILE: Entry = { options: { upload: '-f --file' }, defaults: { send: '' }, protocol: 'https' };
const B2_UPLOAD: Entry = { operands: ['send', 'upload'], protocol: 'b2' };

// prettier-ignore
export const CLOUD: Programs = {
  aws: {
    options: { text: '--profile --region --output --query --endpoint-url --exclude --include --acl --storage-class --sse --content-type --cache-control' },
    flags: RECURSIVE,
    subcommands: {
      '*': { subcommands: {} },
      s3: { subcommands: bucketCommands('s3') },
      s3api: { protocol: 's3', subcommands: {
        'put-object upload-part': { options: { send: '--bucket', upload: '--body', text: '--key' }, run: atEndpoint },
        'get-object': { operands: ['write'], options: { fetch: '--bucket', text: '--key' } },
      } },
      secretsmanager: { subcommands: { 'get-secret-value batch-get-secret-value': shows('aws-secrets', '--secret-id --secret-id-list'), '*': { options: { password: '--secret-string' } } } },
      ssm: { subcommands: { 'put-parameter': { options: { password: '--value' } }, 'get-parameter get-parameters get-parameters-by-path': { store: 'aws-parameters', options: { text: '--name --names --path' }, when: { '--with-decryption': { defaults: { lookup: '*' } } } } } },
      kms: { subcommands: { decrypt: token('aws-kms') } },
      sts: { subcommands: { 'get-session-token get-federation-token assume-role': token('aws') } },
      'ecr eks codeartifact rds': { subcommands: { 'get-login-password get-token get-authorization-token generate-db-auth-token': token('aws') } },
      'sns sqs': { subcommands: { 'publish send-message': { protocol: 'https', options: { data: '--message --message-body' }, defaults: { send: 'amazonaws.com' } } } },
      configure: { store: 'aws', subcommands: { get: { operands: ['lookup'] }, 'export-credentials': shows('aws'), set: { operands: ['set', 'password'] } } },
    },
  },
  gcloud: {
    options: { text: '--project --format --filter --zone --region --account', use: '--key-file' }, flags: RECURSIVE,
    ...group({
      storage: group(bucketCommands('gs')),
      secrets: group({ create: { secretInput: true }, versions: group({ add: { secretInput: true }, access: GCP_SECRET }) }),
      'print-access-token print-identity-token print-refresh-token config-helper': token('gcloud'),
      scp: copies('ssh'),
    }),
  },
  gsutil: { flags: RECURSIVE, options: { text: '-h -o -x' }, subcommands: { ...bucketCommands('gs'), iam: { subcommands: {} } } },
  az: {
    options: { text: '-o --output --query -g --resource-group --subscription -n --name --vault-name -c --container-name', password: '-p --password --account-key --sas-token' },
    ...group({
      'upload upload-batch': { protocol: 'az', options: { upload: '-f --file -s --source', send: '--account-name' }, defaults: { send: '' } },
      'download download-batch': { protocol: 'az', options: { write: '-f --file', fetch: '--account-name' }, defaults: { fetch: '' } },
      secret: { subcommands: { 'show download': shows('azure-keyvault', '-n --name --id'), set: { options: { password: '--value' } } } },
      'get-access-token list-keys show-connection-string list-publishing-credentials': token('azure'),
      keys: { subcommands: { list: token('azure') } },
      credential: { subcommands: { show: token('azure') } },
    }),
  },
  azcopy: { flags: RECURSIVE, subcommands: bucketCommands('https') },
  's3cmd s5cmd': { flags: RECURSIVE, subcommands: bucketCommands('s3') },
  'mc mcli': {
    flags: RECURSIVE, options: { text: '--attr --tags --exclude --older-than --newer-than --storage-class' },
    subcommands: { ...inMinio({ ...bucketCommands('s3'), pipe: { operands: ['send'] } }), alias: { subcommands: { set: { operands: ['text', 'text', 'text', 'password'] } } } },
  },
  rclone: {
    options: { text: '--include --exclude --transfers', use: '--config' }, flags: { 'dry-run': '-n --dry-run' },
    subcommands: { ...bucketCommands('rclone'), copy: syncs('rclone'), rcat: { operands: ['send'], protocol: 'rclone' }, config: { subcommands: { 'show dump': shows('rclone') } } },
  },
  b2: { subcommands: { 'upload-file upload_file': B2_UPLOAD, file: { subcommands: { upload: B2_UPLOAD } }, sync: syncs('b2') } },
  'oci wrangler': { options: { password: '--token' }, ...group({ ...SETS_SECRETS, object: group({ put: PUTS_FILE }) }) },
  'huggingface-cli hf': { protocol: 'https', subcommands: { upload: { operands: ['text', 'upload'], defaults: { send: 'huggingface.co' }, recursive: true } } },
  'terraform tofu terragrunt': {
    wordOptions: true, options: { directory: '-chdir', text: '-var -target', load: '-var-file' },
    subcommands: { 'state workspace': { subcommands: {} }, output: shows('terraform') },
  },
  pulumi: group({ config: group({ set: { when: { '--secret': STORES_SECRET } } }) }),
  'cdk sam serverless sls eksctl doctl vercel netlify firebase supabase railway convex': { options: { password: '--token' }, ...group(SETS_SECRETS) },
  'fly flyctl': { options: { password: '-t --access-token' }, ...group({ ...SETS_SECRETS, auth: { subcommands: { token: token('fly') } } }) },
  heroku: { options: { text: '-a --app -r --remote' }, ...group({ 'auth:token': token('heroku'), 'config config:get': shows('environment') }) },
  'ansible ansible-playbook packer vagrant': {},
};
