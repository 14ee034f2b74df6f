"""Options and their changes, in the words of the set-up form."""

from tablee.core.events import Json
from tablee.core.options import BY_LOT, Choice, Document, Flag, Option, SeatChoice
from tablee.core.spec import GameSpec
from tablee.display.texts import Texts, joined
from tablee.files.variants import as_given, unusual_options

MOST_CHANGES = 5


def value_in_words(texts: Texts, option: Option, settled: object) -> str:
    """`texts` are the game's, here and below."""
    value = as_given(option, settled)
    if isinstance(option, Flag):
        return texts.common("yes") if value else texts.common("no")
    if isinstance(value, dict):
        return str(value["name"])
    if isinstance(option, SeatChoice):
        names = str(value).split(",")
        return ", ".join(texts.common("By lot") if name == BY_LOT else texts(option.choices[name]) for name in names)
    if isinstance(option, Choice | Document):
        return texts(next(label for choice, label in option.choices.items() if choice == value))
    return str(value)


def label_in_words(texts: Texts, spec: GameSpec, option: Option) -> str:
    """With its group, where several options have that label."""
    is_shared = sum(other.label == option.label for other in spec.options) > 1
    return f"{texts(option.label)} ({texts(option.group)})" if is_shared and option.group else texts(option.label)


def changes_in_words(texts: Texts, spec: GameSpec, before: Json, after: Json) -> list[str]:
    """A clause for each option that differs. Both hold all the options."""
    said = []
    for option in (option for option in spec.options if before[option.name] != after[option.name]):
        was, now = (value_in_words(texts, option, each[option.name]) for each in (before, after))
        facts = {"option": label_in_words(texts, spec, option), "was": was, "now": now}
        if was == now:  # two tracks of one name
            said.append(texts.common("“{option}” is another version of {now}", **facts))
        elif isinstance(option, Flag):
            is_on = after[option.name]
            said.append(
                texts.common("“{option}” is on", **facts) if is_on else texts.common("“{option}” is off", **facts)
            )
        else:
            if isinstance(option, Choice | SeatChoice | Document):
                facts |= {key: texts.common("“{label}”", label=facts[key]) for key in ("was", "now")}
            said.append(texts.common("“{option}” is {now} instead of {was}", **facts))
    return said


def briefly(texts: Texts, spec: GameSpec, before: Json, after: Json) -> str:
    said = changes_in_words(texts, spec, before, after)
    if len(said) > MOST_CHANGES + 1:
        said[MOST_CHANGES:] = [texts.common("{count} more options differ", count=len(said) - MOST_CHANGES)]
    return joined(texts, said)


def against_the_usual(texts: Texts, spec: GameSpec, settled: Json) -> str:
    if changes := briefly(texts, spec, spec.build({}).options, settled):
        return texts.common("These are the usual rules, but {changes}.", changes=changes)
    return texts.common("Nothing was changed: these are the usual rules.")


def name_by_changes(texts: Texts, spec: GameSpec, settled: Json) -> str:
    """For a variant that has no name of its own."""
    unusual = unusual_options(spec, settled)
    for preset in spec.presets.values():
        if unusual_options(spec, spec.build(preset.options).options) == unusual:
            return texts(preset.label)
    if len(unusual) != 1:
        return texts.common("Variant") if unusual else texts.common("Usual rules")
    return setting_in_words(texts, spec, next(each for each in spec.options if each.name in unusual), settled)


def setting_in_words(texts: Texts, spec: GameSpec, option: Option, settled: Json) -> str:
    value = value_in_words(texts, option, settled[option.name])
    if isinstance(option, Document):
        return value
    return texts.common("{label}: {value}", label=label_in_words(texts, spec, option), value=value)
