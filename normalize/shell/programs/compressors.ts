import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { archive, isStdin, read, STANDARD_STREAM, touch, write } from '../effects/files.js';
import { applyRoles } from '../roles.js';
import { concat, derived, EMPTY, withText, type Value } from '../value.js';
import type { Entry, Programs } from './program.js';

/** `gzip` and its kind: each file becomes an archive of its own, or comes out of one. */
function compressor(suffix: string, expands = false, prints = false): Entry {
  const run = (call: Call, args: Arguments): Value => {
    const expanding = expands || args.has('-d', '--decompress');
    const outputs = (args.operands.length > 0 ? args.operands : [STANDARD_STREAM]).map((path) => {
      const printing = prints || isStdin(path) || args.has('-c', '--stdout');
      const data = read(call, path, expanding ? (printing ? 'show' : 'extract') : 'archive', args.recursive);
      if (printing && !args.has('-o')) return expanding ? derived(data) : archive(call, data);
      const result =
        args.values('-o')[0] ?? withText(path, expanding ? path.text.replace(/\.\w+$/, '') : path.text + suffix);
      if (expanding) write(call, result, withText(data, ''), 'extract');
      else archive(call, data, result);
      if (!args.has('-k', '--keep') && !/^\.(?:zst|lz4|lzo|br)$/.test(suffix)) touch(call, 'delete', path, 'move');
      return EMPTY;
    });
    return concat(outputs);
  };
  const inspects: Entry = { operands: ['list...'], run: applyRoles };
  return {
    options: { text: '-S -T -o' },
    flags: { recursive: '-r --recursive' },
    when: { '-l -t --list --test': inspects },
    run,
  };
}

// prettier-ignore
export const COMPRESSORS: Programs = {
  'gzip pigz': compressor('.gz'), 'bzip2 pbzip2': compressor('.bz2'), 'xz lzma': compressor('.xz'),
  zstd: compressor('.zst'), lz4: compressor('.lz4'), brotli: compressor('.br'), compress: compressor('.Z'),
  'lzip plzip': compressor('.lz'), lzop: compressor('.lzo'),
  'gunzip bunzip2 unxz unzstd uncompress': compressor('', true),
  'zcat gzcat bzcat xzcat zstdcat zless': compressor('', true, true),
};
