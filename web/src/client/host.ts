/** All that the page needs from the host that runs the Python. The rest of `client/` is built on this. */

export interface Sending {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Blob;
  signal?: AbortSignal | null;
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

export interface Host {
  /** Makes one request, such as to `/api/tables`. Rejects only if the host gives no answer. */
  send(path: string, sending: Sending): Promise<Response>;
  /** Opens a table's socket. The listener is never called before this returns. */
  openSocket(code: string, listener: SocketListener): Socket;
  /**
   * An address for the stored photo or recording at `path`, fit for a `src`. A host that must first read the file
   * gives a promise. Once it has the address it should give it at once, so that a picture shows in the same frame.
   */
  mediaAddress(path: string): string | Promise<string>;
}

/** The server that this page came from. */
let host: Host = {
  send: (path, sending) => fetch(path, sending),
  openSocket(code, listener) {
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
  },
  mediaAddress: (path) => path,
};

/** The site calls this before it draws anything. */
export function setHost(another: Host): void {
  host = another;
}

export const send = (path: string, sending: Sending = {}) => host.send(path, sending);
export const openSocket = (code: string, listener: SocketListener) => host.openSocket(code, listener);
export const mediaAddress = (path: string) => host.mediaAddress(path);
