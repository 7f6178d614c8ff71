"""The ASGI app: the guard, the sockets, and routes that parse, call and answer."""
