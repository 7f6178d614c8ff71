/** All that the page needs from the host that runs the Python. The rest of `client/` is built on this. */

export interface Sending {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Blob;
  signal?: AbortSignal | null;
}

/** Makes one request, such as to `/api/tables`. Rejects only if the host gives no answer. */
export function send(path: string, sending: Sending = {}): Promise<Response> {
  return fetch(path, sending);
}

export interface SocketListener {
  opened(): void;
  received(text: string): void;
  /** `code` is a WebSocket close code. */
  closed(code: number): void;
}

export interface Socket {
  /** Says whether the socket was open. */
  send(text: string): boolean;
  /** After this the listener hears nothing, not even `closed`. */
  close(): void;
}

/** Opens a table's socket. The listener is never called before this returns. */
export function openSocket(code: string, listener: SocketListener): Socket {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${code}/socket`);
  socket.onopen = () => listener.opened();
  socket.onmessage = (event) => listener.received(event.data);
  socket.onclose = (event) => listener.closed(event.code);
  return {
    send(text) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(text);
      return true;
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * An address for the stored photo or recording at `path`, fit for a `src`. A host that must first read the file
 * gives a promise. Once it has the address it should give it at once, so that a picture shows in the same frame.
 */
export function mediaAddress(path: string): string | Promise<string> {
  return path;
}
