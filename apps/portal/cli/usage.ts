export const DEFAULTS = { host: '127.0.0.1', port: '4173', limit: '100' };
export const DATABASE_VARIABLE = 'LILYPAD_DATABASE';

export const HELP = `Usage: lilypad-arcade [command] [options]

Commands:
  serve                  Serve the arcade with shared scores, and print its address (default)
  screen                 Ask for a custom Arkanoid screen first, and print the link to it
  list                   Show the latest entries of the shared tables
  remove ID...           Remove entries
  export FILE            Write every entry to a new file
  import FILE            Add the entries of an exported file

Options:
  --database LOCATION    A SQLite file, or postgres://... (default $${DATABASE_VARIABLE},
                         or else a file in your data folder)
  -h, --help             Show this help
  -v, --version          Show the version

Options of serve and screen:
  --port NUMBER          The port to listen on; 0 takes any free one (default ${DEFAULTS.port})
  --host ADDRESS         The address to listen on; 0.0.0.0 lets other devices in
                         (default ${DEFAULTS.host})
  --no-shared-scores     Serve the arcade alone, with no database
  --allow-origin ORIGIN  Let games on this other site use the tables; may be repeated
  --trust-proxy COUNT    How many reverse proxies stand in front (default 0)

Options of list:
  --game ID, --mode MODE, --day YYYY-MM-DD
                         Only the entries of this game, mode or daily challenge
  --name TEXT            Only the names that contain this
  --limit NUMBER         How many to show (default ${DEFAULTS.limit})

Options of remove:
  --player               Also remove every other entry of the same players`;

/** A failure that the user can put right. It is printed without a stack. */
export class UsageError extends Error {}
