"""The name of each order, equipment card and event, and what it does."""

from tablee.display import N_

ORDERS = {
    "fire": (N_("Fire"), N_("This turn, everyone shoots twice.")),
    "move": (N_("Move"), N_("This turn, everyone moves twice.")),
    "close_assault": (N_("Close assault"), N_("This turn, bolter marines both shoot and strike.")),
    "by_sections": (N_("By sections"), N_("This turn, each marine moves twice or shoots twice.")),
    "photon_grenades": (N_("Photon grenades"), N_("This turn, any alien that you strike loses its best die.")),
    "heavy_weapon": (N_("Heavy weapon"), N_("This turn, one heavy marine moves twice and shoots twice.")),
}

EQUIPMENT = {
    "targeter": (N_("Targeter"), N_("One type of weapon may roll a die again on each shot.")),
    "bolt_pistols": (N_("Bolt pistols"), N_("Bolter marines add a light die in melee.")),
    "blind_grenades": (N_("Blind grenades"), N_("Once: no alien attacks your squad in the next alien phase.")),
    "melta_bomb": (N_("Melta bomb"), N_("Once: add two heavy dice to a melee attack.")),
    "bionic_arm": (N_("Bionic arm"), N_("Your sergeant may roll a die again when he strikes.")),
    "force_field": (N_("Force field"), N_("Your sergeant has armour 3.")),
    "assault_blades": (
        N_("Assault blades"),
        N_("Bolter marines strike diagonally too, and their foe loses its best die."),
    ),
    "bionic_eye": (N_("Bionic eye"), N_("Your sergeant may roll a die again when he shoots.")),
    "combi_weapon": (N_("Combi-weapon"), N_("The heavy bolter may fire as a plasma gun.")),
    "suspensors": (N_("Suspensors"), N_("Heavy marines move 6 squares.")),
    "bio_scanner": (N_("Bio-scanner"), N_("Each turn, find out what three blips are.")),
    "digital_weapons": (N_("Digital weapons"), N_("Your sergeant may roll a die again on any attack.")),
    "medi_kit": (N_("Medi-kit"), N_("Once: your sergeant gets all his life back.")),
}

EVENTS = {
    "genestealer": (
        N_("Genestealer"),
        N_("It drops from a duct beside a marine, and acts in this phase, after the aliens already there."),
    ),
    "automated_defences": (N_("Automated defences"), N_("A turret fires a heavy die at a marine in a corridor.")),
    "booby_trap": (N_("Booby trap"), N_("It goes off like a missile under a marine, never a sergeant.")),
    "lure_of_chaos": (N_("Lure of Chaos"), N_("A marine rolls a heavy die, and changes sides on a 3.")),
    "out_of_ammunition": (N_("Out of ammunition"), N_("A marine drops his heavy weapon for a bolter.")),
    "weapons_jammed": (N_("Weapons jammed"), N_("One squad fires no heavy weapon on its next turn.")),
    "communications_down": (N_("Communications down"), N_("One squad plays no order on its next turn.")),
    "report_in": (N_("Report in"), N_("One sergeant spends his next turn on the radio.")),
    "equipment_failure": (N_("Equipment failure"), N_("One equipment card is lost.")),
    "alien_elite": (N_("Alien elite"), N_("One alien acts twice.")),
    "frenzy": (N_("Frenzy"), N_("One gretchin or ork strikes twice, if it fights in melee.")),
    "gretchin_bomber": (N_("Gretchin bomber"), N_("One gretchin’s shot bursts like a missile.")),
    "ork_mechanic": (N_("Ork mechanic"), N_("One ork’s gun fires as a plasma gun. If he shoots, it kills him.")),
    "suicide_android": (
        N_("Suicide android"),
        N_("One android closes in. Beside a marine, it blows up: two heavy dice on all around it."),
    ),
    "mechanical_assault": (N_("Mechanical assault"), N_("Androids and the dreadnought move twice as far.")),
    "teleporter": (N_("Teleporter"), N_("Two aliens swap places.")),
    "redeployment": (N_("Redeployment"), N_("Up to three blips slip away, and are placed anew.")),
    "task_force": (N_("Task force"), N_("Two more blips join those still to come.")),
    "master_control": (N_("Master control"), N_("Open doors slam shut, unless someone stands in front.")),
    "android_fault": (N_("Android fault"), N_("Androids and the dreadnought freeze for this phase.")),
    "psychic_attack": (N_("Psychic attack"), N_("Gretchins and orks cower for this phase.")),
    "mothership_scan": (N_("Mothership scan"), N_("Choose a board: all its blips are revealed.")),
    "mothership_communication": (N_("Mothership communication"), N_("You are given a secondary objective.")),
    "new_orders": (N_("New orders"), N_("One squad gains an order.")),
    "battle_plan": (N_("Battle plan"), N_("Every squad gains an order that it does not hold.")),
}
