// Plain JavaScript, so that serving never has to load a compiler to read it.
/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  // Sends a page's title with the page, rather than streaming it in afterwards.
  htmlLimitedBots: /.*/,
  images: { unoptimized: true },
  // `npm test` runs the type checker by itself, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: { authInterrupts: true, preloadEntriesOnStart: false },
};
