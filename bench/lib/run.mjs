// One run of one workload. bench.mjs starts it on the driver's core.
import { WORKLOADS } from './catalogue.mjs';

const { adapterUrl, workload, options } = JSON.parse(process.argv[2]);

const limitS = 300 + 4 * (options.warmup + options.seconds) + options.settle + options['soak-seconds'];
setTimeout(() => { throw new Error(`no result after ${limitS} s`); }, limitS * 1e3);
for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => process.exit(1));

const { default: adapter } = await import(adapterUrl);
const figures = await WORKLOADS[workload].run(adapter, options);
process.send?.({ version: adapter.version(), figures }, () => process.exit(0));
