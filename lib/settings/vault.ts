import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';
import { digest, newToken } from '@/lib/common/identifiers';

export const KEY_FILE = 'secret.key';

/** Holds the installation's key, which is kept outside the database. */
export interface Vault {
  encrypt(text: string): Promise<string>;
  decrypt(sealed: string): Promise<string>;
  /** Signs the owners' cookies. */
  cookieSecret: string;
}

export function openVault(dataDir: string): Vault {
  const file = join(dataDir, KEY_FILE);
  if (!existsSync(file)) writeFileSync(file, newToken(), { mode: 0o600, flag: 'wx', flush: true });
  const key = readFileSync(file, 'utf8').trim();
  return {
    encrypt: (data) => symmetricEncrypt({ key, data }),
    decrypt: (data) => symmetricDecrypt({ key, data }),
    cookieSecret: digest(`cookies:${key}`),
  };
}
