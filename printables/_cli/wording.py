"""Problems as the terminal shows them: with flags, and with the command that would help."""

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
        case Kind.BEHIND:
            return f" To bring it up to date, run: printables translate update {problem.place.file}"
        case Kind.PRINTED_IN_ENGLISH:
            return f" To list them, run: printables translate check {problem.place.file}"
        case Kind.LANGUAGE_LEFT_OUT if "copy" in values:
            return (
                f"\n  To translate, run: printables translate new {values['copy']} --copy -o {values['file']}"
            )
        case Kind.LANGUAGE_LEFT_OUT:
            return f"\n  To translate, run: printables translate update {values['file']}"
    return ""
