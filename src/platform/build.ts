/**
 * A digest of the sources that the running bundle was built from. The bundler writes it in.
 * Code that runs straight from its sources has none, and has no bundles to start processes from.
 */
export const BUILD_ID = process.env.DUPLENS_BUILD_ID;
