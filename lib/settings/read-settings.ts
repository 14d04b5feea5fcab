import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { emailSchema, passwordSchema } from '@/lib/auth/credentials';
import { parseInput } from '@/lib/common/parse-input';

const wholeNumber = (min: number, max: number) => {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(rule).int(rule).min(min, rule).max(max, rule);
};
const keyOf = (length: number) =>
  z.string().regex(new RegExp(`^[!-~]{${length},}$`), `must be at least ${length} characters, with no spaces`);
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

const environmentSchema = z
  .object({
    PORT: wholeNumber(0, 65_535).default(3000),
    GOALKEEPER_HOST: z.string().default('127.0.0.1'),
    GOALKEEPER_URL: webAddress
      .regex(/^\w+:\/\/[^/?#]+\/?$/, 'must have no path: Goalkeeper needs a host name of its own')
      .optional(),
    GOALKEEPER_DATA_DIR: z.string().default(join(homedir(), '.goalkeeper')),
    GOALKEEPER_DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
      .optional(),
    GOALKEEPER_INIT_EMAIL: emailSchema.optional(),
    GOALKEEPER_INIT_PASSWORD: passwordSchema.optional(),
    GOALKEEPER_INIT_API_KEY: keyOf(16).optional(),
    GOALKEEPER_SECRET_KEY: keyOf(32).optional(),
    GOALKEEPER_METRICS_KEY: keyOf(16).optional(),
    GOALKEEPER_ALLOW_HOSTS: z.string().default(''),
    GOALKEEPER_CHECK_TIMEOUT_MS: wholeNumber(1, 600_000).default(30_000),
    GOALKEEPER_MODEL_PROVIDER: z.enum(['openai-compatible', 'openai', 'anthropic']).default('openai-compatible'),
    GOALKEEPER_MODEL_BASE_URL: webAddress.optional(),
    GOALKEEPER_MODEL_API_KEY: z.string().optional(),
    GOALKEEPER_MODEL: z.string().optional(),
    GOALKEEPER_JUDGE_MODEL: z.string().optional(),
    GOALKEEPER_WORKSPACE_ROOT: z.string().optional(),
    GOALKEEPER_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  })
  .refine((env) => !env.GOALKEEPER_INIT_EMAIL === !env.GOALKEEPER_INIT_PASSWORD, {
    error: 'Set both GOALKEEPER_INIT_EMAIL and GOALKEEPER_INIT_PASSWORD, or neither',
  });

export const SETTING_NAMES = Object.keys(environmentSchema.shape);

/** Reads and validates the settings. An empty variable is an unset one. */
export function readSettings(environment: Record<string, string | undefined>) {
  const env = parseInput(environmentSchema, Object.fromEntries(Object.entries(environment).filter(([, text]) => text)));
  const urlHost = ['0.0.0.0', '::'].includes(env.GOALKEEPER_HOST) ? 'localhost' : env.GOALKEEPER_HOST;
  const localUrl = `http://${urlHost.includes(':') ? `[${urlHost}]` : urlHost}:${env.PORT}`;
  return {
    port: env.PORT,
    host: env.GOALKEEPER_HOST,
    /** The origin that people reach the server at. */
    url: new URL(env.GOALKEEPER_URL ?? localUrl).origin,
    isBehindProxy: env.GOALKEEPER_URL !== undefined,
    dataDir: resolve(env.GOALKEEPER_DATA_DIR),
    databaseUrl: env.GOALKEEPER_DATABASE_URL,
    secretKey: env.GOALKEEPER_SECRET_KEY,
    metricsKey: env.GOALKEEPER_METRICS_KEY,
    init: {
      email: env.GOALKEEPER_INIT_EMAIL,
      password: env.GOALKEEPER_INIT_PASSWORD,
      apiKey: env.GOALKEEPER_INIT_API_KEY,
    },
    allowHosts: env.GOALKEEPER_ALLOW_HOSTS.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
    checkTimeoutMs: env.GOALKEEPER_CHECK_TIMEOUT_MS,
    model: {
      provider: env.GOALKEEPER_MODEL_PROVIDER,
      baseUrl: env.GOALKEEPER_MODEL_BASE_URL,
      apiKey: env.GOALKEEPER_MODEL_API_KEY,
      model: env.GOALKEEPER_MODEL,
      judgeModel: env.GOALKEEPER_JUDGE_MODEL,
    },
    workspaceRoot: env.GOALKEEPER_WORKSPACE_ROOT,
    logLevel: env.GOALKEEPER_LOG_LEVEL,
  };
}

export type Settings = ReturnType<typeof readSettings>;
