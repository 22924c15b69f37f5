"""Which of a teacher's lists of words each group of a class is given."""

from collections.abc import Collection, Sequence

from pipeline.core.generator import WordList
from pipeline.core.problems import bad_option, counted
from pipeline.core.reasoning import Grade


def list_for_each(grades: Collection[Grade], lists: Sequence[WordList]) -> dict[Grade, WordList]:
    """One list is for everybody. Several are one for each group, from the easiest up."""
    groups = sorted(set(grades))
    if len(lists) <= 1:
        return {grade: own for grade in groups for own in lists}
    if len(lists) != len(groups):
        message = (
            f"there are {len(lists)} lists, and {counted(len(groups), 'group')} of pupils. Give "
            "one list for everybody, with no blank line in it; or one for each group, the "
            "easiest first."
        )
        raise bad_option("list_", message)
    return dict(zip(groups, lists, strict=True))
