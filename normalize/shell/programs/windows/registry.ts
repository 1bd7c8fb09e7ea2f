import type { Value } from '../../value.js';

const HIVE = /^(?:(?:microsoft\.powershell\.core\\)?registry::)?(HKEY_[a-z_]+|HK(?:CU|LM|CR|CC|U)):?(?=[\\/]|$)/i;

const SHORT_HIVES: Readonly<Record<string, string>> = {
  HKEY_CURRENT_USER: 'HKCU',
  HKEY_LOCAL_MACHINE: 'HKLM',
  HKEY_CLASSES_ROOT: 'HKCR',
  HKEY_CURRENT_CONFIG: 'HKCC',
  HKEY_USERS: 'HKU',
};

/** One spelling for a registry key and a value in it: `HKCU/Software/Name`. Undefined for any other path. */
export function registryName(key: string, value?: Value): string | undefined {
  const [prefix, written = ''] = HIVE.exec(key) ?? [];
  if (prefix === undefined) return undefined;
  const hive = SHORT_HIVES[written.toUpperCase()] ?? written.toUpperCase();
  return [hive, ...key.slice(prefix.length).split(/[\\/]/), value?.text ?? ''].filter((part) => part !== '').join('/');
}
