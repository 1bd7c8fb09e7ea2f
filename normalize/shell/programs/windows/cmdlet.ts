import type { Entry } from '../program.js';

/**
 * An entry of the program table, with what PowerShell needs to bind its parameters. Names are in lower case and parted
 * by spaces; `|` joins a parameter to its other names.
 */
export interface Cmdlet extends Entry {
  /** The parameters that may be given by position. However the first is given, its values become the operands. */
  readonly positions?: string;
  /** Parameters whose value counts as piped input, which keeps a file's content out of the statement's rows. */
  readonly input?: string;
  /** Parameters without a value, beside the `flags`. */
  readonly switches?: string;
  /** Other names of the parameters in `options`. */
  readonly spellings?: string;
  /** Any piped text stands for its operands, or only the files that a cmdlet has listed stand for its `-path`. */
  readonly piped?: 'operands' | 'files';
  readonly givesPaths?: true;
  /** It gives some of its input objects, unchanged. */
  readonly filters?: true;
}

/** By name; a key may hold several, parted by spaces. */
export type Cmdlets = Readonly<Record<string, Cmdlet>>;

interface Parameter {
  readonly name: string;
  readonly takesValue: boolean;
}

const COMMON_VALUED = '-erroraction|-ea -warningaction|-wa -errorvariable -outvariable -progressaction -credential';
const COMMON_SWITCHES = '-force -whatif -confirm -verbose -passthru';

const words = (list: string | undefined): string[] => list?.split(' ').filter(Boolean) ?? [];
const mainName = (spellings: string): string => spellings.split('|')[0] ?? '';

export function positionsOf(cmdlet: Cmdlet): string[] {
  return words(cmdlet.positions).map(mainName);
}

export function isInput(cmdlet: Cmdlet, name: string): boolean {
  return words(cmdlet.input).some((spellings) => mainName(spellings) === name);
}

function valuedOf({ positions, input, spellings, options }: Cmdlet): string[] {
  return [positions, input, spellings, ...Object.values(options ?? {}), COMMON_VALUED].flatMap(words);
}

/** The parameter that `written` names in full, or else the first that it is the start of. */
export function findParameter(cmdlet: Cmdlet, written: string): Parameter | undefined {
  const valued = valuedOf(cmdlet);
  const all = [...valued, ...[...Object.values(cmdlet.flags ?? {}), cmdlet.switches, COMMON_SWITCHES].flatMap(words)];
  const named = (test: (name: string) => boolean): string | undefined =>
    all.find((names) => names.split('|').some(test));
  const found = named((name) => name === written) ?? named((name) => name.startsWith(written));
  return found === undefined ? undefined : { name: mainName(found), takesValue: valued.includes(found) };
}

/** The entry as the program table reads the arguments that binding has spelled out. */
export function tableEntry(cmdlet: Cmdlet): Entry {
  const text = valuedOf(cmdlet).map(mainName).join(' ');
  return {
    ...cmdlet,
    wordOptions: true,
    options: { text, ...withoutText(cmdlet) },
    flags: { ...cmdlet.flags, 'dry-run': '-whatif' },
  };
}

function withoutText({ options }: Cmdlet): Entry['options'] {
  return Object.fromEntries(Object.entries(options ?? {}).filter(([role]) => role !== 'text'));
}
