import { serveSite } from './site.js';

const { url } = await serveSite({ port: Number(process.env.PORT ?? 4173) });
console.log(`The arcade is open at ${url}\nPress Ctrl-C to stop.`);
