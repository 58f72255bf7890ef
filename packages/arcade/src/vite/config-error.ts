/** A mistake in what the plugin was given. */
export class ConfigError extends Error {
  override name = 'ArcadeConfigError';

  constructor(cause: string) {
    super(`The arcade's config is not valid: ${cause}`);
  }
}
