import { type Endpoint, isListed, parseHost } from './host-list';
import { isPublicAddress } from './is-public-address';

/** The address rule. `address` is what the endpoint's name resolved to; either may be the one that is listed. */
export function mayConnect(allowHosts: readonly string[], endpoint: Endpoint, address: string): boolean {
  return (
    isPublicAddress(address) ||
    isListed(allowHosts, endpoint) ||
    isListed(allowHosts, { hostname: parseHost(address)?.hostname ?? address, port: endpoint.port })
  );
}
