"""What the pages ask for, and what they are answered. Both doors serve these: the server, and the pocket."""

from tablee.routes import lab, lobby, preview, printing, replay, seats, series, table, uploads, variants

ROUTES = [
    route
    for module in (table, seats, series, replay, lobby, preview, printing, uploads, variants, lab)
    for route in module.routes
]
