import type { Environment } from '../context.ts';

const LOOPBACK = 'localhost,127.0.0.1,[::1]';

/** Node's own `fetch` pays no heed to the usual variables. The game's own agents are always called directly. */
export async function honourProxy(env: Environment): Promise<void> {
  const [httpProxy, httpsProxy, exempt] = ['http_proxy', 'https_proxy', 'no_proxy'].map(
    (name) => env[name] || env[name.toUpperCase()] || '',
  );
  if (!(httpProxy || httpsProxy) || exempt === '*') return;
  const { EnvHttpProxyAgent, setGlobalDispatcher } = (await import('undici')).default;
  try {
    setGlobalDispatcher(new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy: `${exempt},${LOOPBACK}` }));
  } catch {
    // The value is not repeated, since it may hold a password.
    throw new Error('HTTPS_PROXY or HTTP_PROXY is not an address such as http://proxy.example:8080.');
  }
}
