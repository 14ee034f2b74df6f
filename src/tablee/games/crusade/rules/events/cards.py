"""The event cards by name."""

from typing import Final

from tablee.games.crusade.rules.figures import EVENTS

GENESTEALER_CARD: Final = EVENTS.index("genestealer")
AUTOMATED_DEFENCES: Final = EVENTS.index("automated_defences")
BOOBY_TRAP: Final = EVENTS.index("booby_trap")
LURE_OF_CHAOS: Final = EVENTS.index("lure_of_chaos")
OUT_OF_AMMUNITION: Final = EVENTS.index("out_of_ammunition")
WEAPONS_JAMMED: Final = EVENTS.index("weapons_jammed")
COMMUNICATIONS_DOWN: Final = EVENTS.index("communications_down")
REPORT_IN: Final = EVENTS.index("report_in")
EQUIPMENT_FAILURE: Final = EVENTS.index("equipment_failure")
ALIEN_ELITE: Final = EVENTS.index("alien_elite")
FRENZY: Final = EVENTS.index("frenzy")
GRETCHIN_BOMBER: Final = EVENTS.index("gretchin_bomber")
ORK_MECHANIC: Final = EVENTS.index("ork_mechanic")
SUICIDE_ANDROID: Final = EVENTS.index("suicide_android")
MECHANICAL_ASSAULT: Final = EVENTS.index("mechanical_assault")
TELEPORTER: Final = EVENTS.index("teleporter")
REDEPLOYMENT: Final = EVENTS.index("redeployment")
TASK_FORCE: Final = EVENTS.index("task_force")
MASTER_CONTROL: Final = EVENTS.index("master_control")
ANDROID_FAULT: Final = EVENTS.index("android_fault")
PSYCHIC_ATTACK: Final = EVENTS.index("psychic_attack")
MOTHERSHIP_SCAN: Final = EVENTS.index("mothership_scan")
MOTHERSHIP_COMMUNICATION: Final = EVENTS.index("mothership_communication")
NEW_ORDERS: Final = EVENTS.index("new_orders")
BATTLE_PLAN: Final = EVENTS.index("battle_plan")

NEED_NO_LOT: Final[list[int]] = [
    MECHANICAL_ASSAULT,
    REDEPLOYMENT,
    TASK_FORCE,
    MASTER_CONTROL,
    ANDROID_FAULT,
    PSYCHIC_ATTACK,
    MOTHERSHIP_SCAN,
    MOTHERSHIP_COMMUNICATION,
    BATTLE_PLAN,
]
