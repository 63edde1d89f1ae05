import type { PGlite } from '@electric-sql/pglite';

export const tables = {
  products: 'id serial PRIMARY KEY, name text NOT NULL, price numeric(8, 2) NOT NULL, stock integer NOT NULL',
  customers: 'id serial PRIMARY KEY, company text NOT NULL, email text NOT NULL UNIQUE',
  orders: `id serial PRIMARY KEY, customer_id integer NOT NULL REFERENCES customers, product_id integer NOT NULL REFERENCES products, quantity integer NOT NULL, status text NOT NULL, placed_on date NOT NULL`,
};

const rows = `
  INSERT INTO products (name, price, stock) VALUES
    ('Espresso beans, 1 kg', 24.00, 140), ('Filter papers, 100', 4.50, 600), ('Hand grinder', 59.00, 18),
    ('Stoneware mug', 12.00, 75), ('Gooseneck kettle', 44.00, 0);
  INSERT INTO customers (company, email) VALUES
    ('Sample Bakery', 'orders@bakery.test'), ('Sample Library', 'office@library.test'),
    ('Sample Hotel', 'purchasing@hotel.test'), ('Sample Studio', 'accounts@studio.test');
  INSERT INTO orders (customer_id, product_id, quantity, status, placed_on)
    SELECT 1 + n % 4, 1 + n % 5, 1 + n * 7 % 6, (ARRAY['shipped', 'paid', 'cancelled'])[1 + n % 3], current_date - 24 + n
    FROM generate_series(1, 24) AS n;`;

const idleMs = 15 * 60_000;

async function start(): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  // Dates stay as Postgres writes them, whatever this machine's time zone.
  const database = await PGlite.create({ parsers: { 1082: String } });
  const definitions = Object.entries(tables).map(([name, columns]) => `CREATE TABLE ${name} (${columns});`);
  await database.exec(definitions.join('') + rows);
  return database;
}

let running: { database: Promise<PGlite>; idle: NodeJS.Timeout } | undefined;

function stop(): void {
  running?.database.then((database) => database.close()).catch(() => {});
  running = undefined;
}

/** Postgres takes seconds and hundreds of megabytes, so it starts with the first statement and stops when idle. */
export async function runSql(sql: string) {
  running ??= { database: start(), idle: setTimeout(stop, idleMs).unref() };
  running.idle.refresh();
  const results = await (await running.database).exec(sql);
  return results.map(({ fields, rows, affectedRows }) =>
    fields.length > 0 ? { rows } : { rowsAffected: affectedRows ?? 0 },
  );
}
