"""Which PDFs of the last publication no change since has touched, so that they need not be made again."""

import re
from collections import defaultdict

from printables._publish.folder import Folder
from printables._publish.inputs import Inputs, differences
from printables._publish.manifest import Download, names_of
from printables._shop.snapshot import TRANSLATION

# The shop's link is not among these, since it also decides what the foot of every sheet says.
_LINK_OF_A_CODE = re.compile(r"(?:languages\.[^.]+\.)?links\.(video|guide)")
_ONLY_ON_PAGES = ("publish.base_url", "publish.maker_url")


def untouched_downloads(folder: Folder, inputs: Inputs) -> dict[str, Download]:
    downloads = folder.manifest.downloads
    changed = differences(folder.manifest.inputs, inputs)
    printed_links = defaultdict[str, set[str]](set)
    for download in downloads:
        printed_links[download.locale].update(download.links)

    def is_touched(download: Download, key: str) -> bool:
        if key.startswith(TRANSLATION):
            return key == TRANSLATION + download.locale
        if (link := _LINK_OF_A_CODE.fullmatch(key)) and not folder.shop.has_own_templates:
            # A link that no sheet had was empty, and any of them may now get its code.
            return link[1] in download.links or link[1] not in printed_links[download.locale]
        return key not in _ONLY_ON_PAGES

    altered = set(folder.altered)
    return {
        one.path: one
        for one in downloads
        if not one.was_remarked_on
        and altered.isdisjoint(names_of([one]))
        and not any(is_touched(one, key) for key in changed)
    }
