"""Problems as the terminal shows them: with flags, and with the command that would help."""

from collections.abc import Mapping

from printables._support.problems import Kind, Problem


def worded(problem: Problem) -> str:
    return f"{problem}{_command_to_run(problem)}"


def _command_to_run(problem: Problem) -> str:
    values = problem.values
    match problem.kind:
        case Kind.CAPTION_NOT_TRANSLATED:
            return f" The key is languages.{values['tag']}.captions.{values['link']}."
        case Kind.UNUSED_SECTION:
            return f" Its section is languages.{values['tag']}."
        case Kind.NO_SUCH_TRANSLATION:
            return f" To start one, run: printables translate new {values['tag']}"
        case Kind.NOT_A_TRANSLATION:
            return " Start one with: printables translate new TAG"
        case Kind.BEHIND if values:
            return f" To mark those for a translator, run: {_opening_for_work(values)}"
        case Kind.BEHIND | Kind.PRINTED_IN_ENGLISH:
            return f" To list them, run: printables translate check {problem.place.file}"
        case Kind.LANGUAGE_LEFT_OUT | Kind.NEEDS_OWN_COPY:
            return f"\n  To translate, run: {_opening_for_work(values)}"
    return ""


def _opening_for_work(where: Mapping[str, str]) -> str:
    if "copy" in where:
        return f"printables translate new {where['copy']} --copy -o {where['file']}"
    return f"printables translate update {where['file']}"
