"""The choices that the page offers, and knowing when the files behind them have changed."""

from printables._publish.page_words import maker_language
from printables._sheets.offer import offer
from printables._shop.shop import Shop, open_shop
from printables._support.problems import Problems
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session, problems_reply


class LanguageFields(Fields):
    locale: str


def stamp(session: Session, asked: Fields) -> Reply:
    problems = Problems()
    return {"stamp": _stamp(_shop_or_defaults(session, problems), problems)}


def choices(session: Session, asked: Fields) -> Reply:
    """A broken file is reported beside the choices that remain, so that the page still opens."""
    problems = Problems()
    shop = _shop_or_defaults(session, problems)
    return {
        "stamp": _stamp(shop, problems),  # first, so that an edit made meanwhile is noticed
        **offer(shop, _catalogs(shop, problems), problems),
        "problems": problems_reply(problems),
    }


def words(session: Session, asked: LanguageFields) -> Reply:
    """The maker has these built in."""
    shop = session.shop()
    return {"language": maker_language(shop, shop.catalogs.for_tag(asked.locale))}


def _shop_or_defaults(session: Session, problems: Problems) -> Shop:
    with problems.gathering():
        return session.shop()
    return open_shop(None)


def _stamp(shop: Shop, problems: Problems) -> str:
    return shop.stamp() + "".join(f"-{hash(problem):x}" for problem in problems)


def _catalogs(shop: Shop, problems: Problems) -> list[Catalog]:
    catalogs, tags = [Catalog(ENGLISH)], []
    with problems.gathering():
        tags = list(shop.catalogs.paths)
    for tag in tags:
        with problems.gathering():
            catalogs.append(shop.catalogs.for_tag(tag))
    return catalogs
