import { once } from 'node:events';
import { createServer } from 'node:http';

/** The same numbers in plain HTML, with no font, where a tap only colours its cell. No page can beat it. */
export async function serveBareGrid({ width, height, cells }) {
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(
      cells.slice(row * width, (row + 1) * width),
      (value) => `<div role="gridcell">${Number(value)}</div>`,
    ),
  );
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <style>[role=row] { display: flex; height: 5vh } [role=gridcell] { flex: 1 }</style>
    <div role="grid" onpointerup="event.target.style.background = 'gold'">
    ${rows.map((row) => `<div role="row">${row.join('')}</div>`).join('')}</div>`;
  const server = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/`, stop: () => void server.close() };
}
