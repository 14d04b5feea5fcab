export const IS_GOOD = `return goal.candidate_value === 'good' ? { status: 'met', value: 'good' } : { status: 'unmet', note: 'not good' };`;

/** Lets a test choose the verdict, or an error, by writing the subscriber's memory. */
export const FROM_MEMORY = `const { data } = await ctx.tools.get_user_memory({});
if (data.wait) await new Promise((resume) => setTimeout(resume, data.wait));
if (data.down) throw new Error('internal detail');
return { status: data.status, value: data.value ?? goal.candidate_value };`;

export const checked = (key, evaluator_code = IS_GOOD, more = {}) => ({ key, evaluator_code, ...more });
export const fromMemory = (key, more = {}) => checked(key, FROM_MEMORY, more);
export const stagesWith = (criteria, ...keys) => keys.map((key) => ({ key, criteria }));
