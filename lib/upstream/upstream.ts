export type { Era, OAuthStore, Upstream, UpstreamOptions, UpstreamState } from './contract';
