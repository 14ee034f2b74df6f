"""What a turn says to its player: what is asked, and what would come of it."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from tablee.display import N_, filled
from tablee.games.karts.picture import offers
from tablee.games.karts.picture.log import item_phrase
from tablee.games.karts.picture.offers import Attempt, Use
from tablee.games.karts.picture.turn import Turn
from tablee.games.karts.rules.route import CENTRE
from tablee.games.karts.rules.turn import DRAWING

HINDRANCES = {
    "toll": (N_("The King’s toll stops you short."), N_("Too few points for the King’s square: you stay here.")),
    "star": (N_("Another star stops you short."), N_("Another star bars the way: you stay here.")),
    "exact_finish": (N_("Too many points to finish."), N_("Too many points to finish: you stay here.")),
}


def ask(turn: Turn) -> Markup:
    if use := turn.foreseen:
        return Markup(" ").join([_effect(turn, use), *_aftermath(turn, use.plan, use.struck)])
    if turn.banana_squares:
        return turn.picture.say("Touch the square where the banana goes.")
    return Markup(" ").join([_onward(turn), *_aftermath(turn, turn.onward)])


def onward_label(turn: Turn) -> str:
    """A kart that cannot move does not drive on."""
    return turn.picture.label("roll" if turn.rolling else "go" if turn.path else "end")


def moment(turn: Turn, number: int) -> str:
    stop, texts = turn.stops[number], turn.picture.texts
    if turn.rolling:
        return texts("Before the roll")
    if stop.landed:
        return texts("On arrival")
    return texts("From square {square}", square=stop.race.mover.square) if stop.steps else texts("From here")


def why_not(turn: Turn) -> str:
    """Why the item held cannot be used now."""
    texts = turn.picture.texts
    if turn.horse.shrunk:
        return texts("A kart that the storm has shrunk cannot use its item.")
    if turn.horse.in_inn:
        return texts("This item cannot be used from an inn. Roll first.")
    if turn.horse.at - 1 <= CENTRE:
        return texts("Nothing can be left on the centre. Roll first.")
    return texts("The square behind you is not free. Roll first.")


def _onward(turn: Turn) -> Markup:
    say = turn.picture.say
    if turn.rolling and not turn.stops:
        return say("Roll the die.")
    if turn.rolling and turn.advised_aim:
        return say("Touch your item first, or roll the die.")
    if turn.rolling and any(turn.hits):
        return say("Roll the die. Your shell has a target, and can wait for the roll.")
    if turn.rolling:
        return say("Roll the die, or touch your item first.")
    return Markup(" ").join([*_hindrance(turn), _after_the_roll(turn)])


def _hindrance(turn: Turn) -> Iterator[Markup]:
    """Why the kart goes less far than its points."""
    for event in turn.onward.told("blocked"):
        if event["seat"] != turn.horse.seat:
            continue
        on_the_way, at_once = HINDRANCES[event["cause"]]
        yield turn.picture.say(on_the_way if turn.path else at_once)


def _after_the_roll(turn: Turn) -> Markup:
    say = turn.picture.say
    if not turn.path and turn.advised_aim:
        return say("Touch your item, or end your turn.")
    if not turn.path:
        return say("End your turn, or touch your item.")
    if turn.advised_aim and any(turn.hits):
        return say("Touch your shell: you have a target. Or drive to the flag.")
    if turn.advised_aim:
        return say("Touch your item to use it, or drive to the flag.")
    return say("Drive to the flag, or use your item on the way.")


def _effect(turn: Turn, use: Use) -> Markup:
    picture = turn.picture
    if use.move == "throw":
        return _of_shell(turn, use)
    if use.square is not None:
        return _of_hazard(turn, use.plan, use.square)
    if turn.item == "ghost":
        return _of_ghost(turn, use)
    if turn.item == "storm":
        shrunk = [event["seat"] for event in use.plan.told("shrunk")]
        if not shrunk:
            return picture.say("The storm would shrink nobody.")
        return picture.say("The storm would shrink {who}.", who=picture.everyone(shrunk))
    if turn.rolling:
        return picture.say("Your die would count double.")
    return picture.say("The die is rolled, so it will not be doubled.")


def _of_ghost(turn: Turn, use: Use) -> Markup:
    """It steals at the end of the move, which may have sent the best-placed rival back."""
    picture = turn.picture
    victims = [turn.race.horses[event["victim"]] for event in use.plan.told("stole")]
    rival = victims[0] if victims else turn.race.best_rival(turn.horse)
    who = picture.who(rival.seat)
    if rival.item is None:
        if victims:
            return picture.say("The ghost would find nothing to take from {who}.", who=who)
        return picture.say("Your best-placed rival, {who}, has nothing to steal.", who=who)
    item = item_phrase(picture, rival.item.name)
    if victims:
        return picture.say("The ghost would take {item} from {who}.", who=who, item=item)
    return picture.say("Your best-placed rival, {who}, holds {item}.", who=who, item=item)


def _of_shell(turn: Turn, use: Use) -> Markup:
    picture = turn.picture
    if use.struck:
        return picture.say("The shell would hit {who}.", who=picture.everyone(use.struck))
    if use.plan.after.shell is not None:
        return picture.say("The shell would spare the leader, but karts on its way must dodge it.")
    if use.destroyed:
        items = picture.joined([item_phrase(picture, item) for item in use.destroyed])
        return picture.say("The shell would only destroy {item}.", item=items)
    return picture.say("From there, the shell would take nobody out.")


def _of_hazard(turn: Turn, plan: Attempt, square: int) -> Markup:
    """It names the nearest rival that has yet to pass the square."""
    picture = turn.picture
    rivals = [horse for horse in plan.after.horses if horse.seat != turn.horse.seat]
    coming = [(far, horse.seat) for horse in rivals if (far := offers.squares_to(horse, square))]
    if not coming:
        return picture.say("It would lie behind all your rivals.")
    far, seat = min(coming)
    return picture.say_count(
        "It would lie {count} square ahead of {who}.",
        "It would lie {count} squares ahead of {who}.",
        far,
        who=picture.who(seat),
    )


def _aftermath(turn: Turn, plan: Attempt, told_already: Sequence[int] = ()) -> Iterator[Markup]:
    """What the rest of the turn would bring."""
    picture, own, after = turn.picture, turn.horse.seat, plan.after
    crashed = plan.crashed()
    if rivals := [seat for seat in crashed if seat != own and seat not in told_already]:
        yield picture.say("The move sends {who} back.", who=picture.everyone(rivals))
    if own in crashed:
        yield filled("<b>{}</b>", picture.say("You would crash!"))
    elif after.horses[own].finished:
        yield picture.say("You would win!")
    elif after.stage is DRAWING and after.mover.seat == own and not rivals:
        yield picture.say("You would draw a new item.")
