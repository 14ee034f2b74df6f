"""Variants, for the pages that keep them on the device. The server checks and words them, and keeps nothing."""

from typing import Any

from tablee.core.events import Json
from tablee.core.registry import game_named
from tablee.files.shapes import RequestShape
from tablee.files.variants import Variant, checked_variant
from tablee.pages.variants import described
from tablee.routes.routing import Routes
from tablee.routes.visit import Answer, Visit, data

routes = Routes()


class VariantForm(RequestShape):
    name: str = ""
    options: dict[str, Any]

    @property
    def variant(self) -> Variant:
        return Variant(self.name, self.options)


@routes.post("/variants/{game_id}")
async def check(visit: Visit, game_id: str, body: VariantForm) -> Answer:
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    found = await visit.referee.files.set_up(body.options.values(), _checked, game_id, body.variant, visit.language)
    return data({**found, "link": found["path"] and visit.link(found["path"])})


def _checked(game_id: str, variant: Variant, language: str) -> Json:
    spec = game_named(game_id)
    return described(spec, checked_variant(spec, variant.name, variant.options), language)
