"""The shop's folder of downloads."""

from printables._publish.plan import Plan, plan_publication

__all__ = ["Plan", "plan_publication"]
