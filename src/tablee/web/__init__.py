"""The server: routes, sockets and guards."""
